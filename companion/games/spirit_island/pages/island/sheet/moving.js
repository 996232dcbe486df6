/** Push and Gather: by a drag, by a tap on the map, or by a button. */
/** @import {Table} from "/static/shell/table.js" */
/** @import {Stack, Which} from "../pieces.js" */
/** @import {Hand, Sheet, Task} from "./sheet.js" */

import { h } from "/static/lib/render.js";
import { t } from "/static/lib/words.js";
import { shortName, stackKey, stackName } from "../pieces.js";
import { neighbours } from "../state.js";
import { act, COUNTER, choices, paneHead, stackFace } from "./parts.js";

const MOST_AT_ONCE = 6;

/** @param {Table} table @param {string} land @param {Which} which @param {string} to @param {object} [more] */
export const push = (table, land, which, to, more) =>
  table.send({ type: "move_piece", how: "push", land, to, ...which, ...more });

/** @param {Sheet} sheet @param {Task | undefined} task @param {string} [id] */
const movable = (sheet, task, id) => (task ? sheet.fitting(task.action, id) : sheet.stacksIn(id));

/** What a tap on another land would move. By default, the first open Push or Gather.
 * @param {Sheet} sheet */
function inHand(sheet) {
  const { hand, pane } = sheet;
  const open = sheet.tasks.filter(
    (it) => ["push", "gather"].includes(it.action.do) && sheet.isOpen(it),
  );
  const task = pane ? undefined : (open.find(({ key }) => key === hand?.task) ?? open[0]);
  const how = pane ? hand?.how : task?.action.do;
  if (!how) return null;
  const own = hand?.task === task?.key ? hand : null;
  const stacks = movable(sheet, task);
  const stack = stacks.find((it) => stackKey(it) === own?.stack) ?? (task && stacks[0]);
  if (how === "push" && !stack) return null;
  const most = Math.min(stack?.count ?? 1, task?.left ?? Infinity, MOST_AT_ONCE);
  return { how, task, stack, most, count: Math.min(own?.count ?? 1, most) };
}

/** The lands to light while a Push or Gather is in hand. @param {Sheet} sheet */
export function movingLights(sheet) {
  const held = inHand(sheet);
  if (!held) return null;
  const around = neighbours(sheet.table, sheet.id);
  return held.how === "push" ? around : around.filter((id) => movable(sheet, held.task, id).length);
}

/** @param {Sheet} sheet @param {Task | undefined} task @param {Stack} stack @param {string} to */
async function pushTo(sheet, task, stack, to, count = 1) {
  const { table, id, request, pane } = sheet;
  const taken = await sheet.spend(
    task,
    count,
    push(table, id, stack.which, to, { count, ...request.by }),
  );
  if (taken && pane?.name === "push" && sheet.pane === pane) sheet.open(null);
}

/** @param {Sheet} sheet @param {Task | undefined} task @param {string} land @param {Stack} stack */
const gather = (sheet, task, land, { which }) =>
  sheet.spend(task, 1, sheet.send("move_piece", { how: "gather", land, to: sheet.id, ...which }));

/** A tap on the map. @param {Sheet} sheet @param {string} id @param {Stack} [tapped] the piece under it
 * @returns {boolean} whether it belonged to a Push or a Gather */
export function moveByTap(sheet, id, tapped) {
  const held = inHand(sheet);
  if (!held) return false;
  const { how, task, stack, count } = held;
  const fits = (/** @type {Stack} */ it) => tapped && stackKey(it) === stackKey(tapped);
  if (id === sheet.id) {
    const other = how === "push" && task && movable(sheet, task).find(fits);
    if (other) sheet.open(null, { how: "push", task: task.key, stack: stackKey(other) });
    return true;
  }
  const near = neighbours(sheet.table, sheet.id).includes(id);
  if (!near && (how === "gather" || (task && sheet.request.each))) return false;
  if (how === "push" && stack) {
    pushTo(sheet, task, stack, id, count);
    return true;
  }
  const stacks = movable(sheet, task, id);
  const taken = stacks.length === 1 ? stacks[0] : stacks.find(fits);
  const names = { land: shortName(id) };
  const text = stacks.length
    ? t("{land} has several kinds of piece. Tap the one to Gather.", names)
    : t("{land} has nothing to Gather.", names);
  if (taken) gather(sheet, task, id, taken);
  else sheet.table.messages.refuse({ text, actions: [] });
  return true;
}

/** A dragged piece counts against a given Push or Gather that it fits.
 * @param {Sheet} sheet @param {string} land @param {Stack} stack @param {string} to */
export function drop(sheet, land, stack, to) {
  const taskFor = (/** @type {string} */ how) =>
    sheet.tasks.find(
      (it) =>
        it.action.do === how &&
        it.left > 0 &&
        movable(sheet, it, land).some((each) => stackKey(each) === stackKey(stack)),
    );
  if (land === sheet.id) return pushTo(sheet, taskFor("push"), stack, to);
  if (to === sheet.id) return gather(sheet, taskFor("gather"), land, stack);
  return push(sheet.table, land, stack.which, to, sheet.request.by);
}

/** How many go, and where to. @param {Sheet} sheet @param {Task} [task] */
function pushTargets(sheet, task) {
  const held = inHand(sheet);
  if (held?.how !== "push" || !held.stack || held.task?.key !== task?.key) return null;
  const { stack, count, most } = held;
  /** @type {Hand} */
  const hand = { how: "push", task: task?.key, stack: stackKey(stack) };
  const counts = Array.from({ length: most }, (_, index) => {
    const n = index + 1;
    const choose = () => sheet.open(sheet.pane, { ...hand, count: n });
    return act(n, t("{n} at once", { n }), choose, { "aria-pressed": n === count });
  });
  const targets = neighbours(sheet.table, sheet.id).map((id) => {
    const land = shortName(id);
    return act(land, t("Push to {land}", { land }), () => pushTo(sheet, task, stack, id, count));
  });
  return [
    most > 1 && choices(h("span.lead", null, t("How many")), counts),
    h("p.hint", null, t("Tap the land that it goes to.")),
    h("div.sheet-buttons.targets", null, targets),
  ];
}

/** A given Push: the pieces to choose from, then the lands. @param {Sheet} sheet @param {Task} task */
export function pushButtons(sheet, task) {
  const held = inHand(sheet);
  const buttons = movable(sheet, task).map((stack) => {
    const key = stackKey(stack);
    const chosen = held?.task?.key === task.key && !!held.stack && stackKey(held.stack) === key;
    const take = () => sheet.open(null, { how: "push", task: task.key, stack: key });
    const label = t("Push {name}", { name: stackName(stack) });
    return act(stackFace(stack), label, take, { key, "aria-pressed": chosen });
  });
  return [choices(buttons), pushTargets(sheet, task)];
}

/** The neighbours' pieces, a tap each. @param {Sheet} sheet @param {Task} [task] */
export function gatherButtons(sheet, task) {
  const rows = neighbours(sheet.table, sheet.id).flatMap((id) => {
    const land = shortName(id);
    const buttons = movable(sheet, task, id).map((stack) => {
      const label = t("Gather {name} from {land}", { name: stackName(stack), land });
      const props = { key: stackKey(stack), ...(!task && COUNTER) };
      return act(stackFace(stack), label, () => gather(sheet, task, id, stack), props);
    });
    return buttons.length
      ? [h("div.source", { key: id }, h("b", null, land), choices(buttons))]
      : [];
  });
  return rows.length ? rows : h("p.hint", null, t("The lands around have nothing to Gather."));
}

/** @param {Sheet} sheet @param {Stack} stack */
export function openPush(sheet, stack) {
  const title = t("Push {name} from {id}", { name: stackName(stack), id: shortName(sheet.id) });
  const draw = () => [
    paneHead(sheet, title),
    pushTargets(sheet) ?? h("p.hint", null, t("It is no longer there.")),
  ];
  sheet.open({ name: "push", draw }, { how: "push", stack: stackKey(stack) });
}

/** @param {Sheet} sheet */
export function openGather(sheet) {
  const title = t("Gather into {id}", { id: shortName(sheet.id) });
  const draw = () => [paneHead(sheet, title), gatherButtons(sheet)];
  sheet.open({ name: "gather", draw }, { how: "gather" });
}
