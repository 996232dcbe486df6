/** The new-game page: a preset, the players, and Start. */
/** @import {Table} from "/static/shell/table.js" */
/** @import {CounterOutput as Counter, PhaseOutput as Phase, Preset} from "../models.js" */
import { newId } from "/static/lib/api.js";
import { digits } from "/static/lib/clock.js";
import { button, choice, form, submitButton } from "/static/lib/controls.js";
import { icon } from "/static/lib/icons.js";
import { h } from "/static/lib/render.js";
import { t, tIn, tn } from "/static/lib/words.js";
import { startGame } from "/static/shell/new-game.js";
import { go } from "/static/shell/routes.js";
import { dropDraft, EDITOR_ROUTE, mayDiscard, openEditor, unsaved } from "./draft.js";
import { badPresets, importButton, importRefusal, presetActions } from "./files.js";
import { playerFields, playersOf } from "./players.js";
import { choose, chosenIn, presetsOf, refresh } from "./presets.js";

/** The names of the starts that were picked, by preset and counter. @type {Map<string, string>} */
const picked = new Map();

const NAMES_SHOWN = 3;

/** @param {Phase} phase */
function onlyPhase({ minutes, each_player, until_all_pass }) {
  const turns = each_player || until_all_pass;
  if (!minutes) return turns ? t("Turn by turn") : t("All at once");
  const time = digits(Math.round(minutes * 60));
  return turns ? t("{time} a turn", { time }) : t("{time} a round", { time });
}

/** In the page's language, if the preset is a shipped one. @param {Preset} preset @param {string} name */
const shown = ({ names }, name) => (Object.hasOwn(names, name) ? names[name] : name);

/** @param {Preset} preset */
function summary(preset) {
  const { phases, rounds, counters, bank_minutes } = preset.definition;
  /** The names if there are few, or else the count.
   * @param {readonly {name: string}[]} all @param {string} count */
  const named = (all, count) =>
    all.length > NAMES_SHOWN ? count : all.map(({ name }) => shown(preset, name)).join(", ");
  const parts = [
    phases.length > 1
      ? named(phases, tn(phases.length, "{n} phase", "{n} phases"))
      : onlyPhase(phases[0]),
    rounds && tn(rounds, "{n} round", "{n} rounds"),
    bank_minutes && t("time bank"),
    named(counters, tn(counters.length, "{n} counter", "{n} counters")),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** A counter's named starts. Its plain start is among them, named or not. @param {Counter} counter */
function startsOf({ start, starts }) {
  const named = starts.some(({ value }) => value === start);
  return named ? starts : [{ name: t("Usual"), value: start }, ...starts];
}

/** @param {Preset} preset @param {Counter} counter */
function startOf(preset, counter) {
  const [starts, name] = [startsOf(counter), picked.get(`${preset.id}/${counter.id}`)];
  return starts.find((it) => it.name === name) ?? starts.find((it) => it.value === counter.start);
}

/** @param {Table} table @param {Preset} preset @param {Counter} counter */
function startChoice(table, preset, counter) {
  const options = startsOf(counter).map(({ name }) => ({
    value: name,
    label: shown(preset, name),
  }));
  const legend = t("{counter} at the start", { counter: shown(preset, counter.name) });
  return choice(legend, options, startOf(preset, counter)?.name ?? "", (name) => {
    picked.set(`${preset.id}/${counter.id}`, name);
    table.redraw();
  });
}

/** @param {Table} table */
function unsavedNote(table) {
  const draft = unsaved();
  const discard = async () => {
    if (await mayDiscard(table)) dropDraft();
    table.redraw();
  };
  return (
    draft &&
    h(
      "div.ce-note",
      null,
      h("p", null, t("Your changes to “{name}” are not saved.", { name: draft.title })),
      button(t("Carry on editing"), () => go(EDITOR_ROUTE)),
      button(tIn("a draft", "Discard"), discard),
    )
  );
}

/** @param {Table} table */
export function startForm(table) {
  const { known: list, failure } = presetsOf(table);
  if (!list) {
    const again = button(t("Try again"), () => refresh(table));
    return failure && h("div.ce-note.error", { role: "alert" }, h("p", null, failure), again);
  }
  const preset = chosenIn(list);
  if (!preset) return badPresets(table, list);
  const tiles = list.presets.map((it) => ({
    value: it.id,
    label: it.name,
    hint: summary(it),
  }));
  const withStarts = preset.definition.counters.filter(({ starts }) => starts.length);
  const start = () =>
    startGame(table, {
      id: newId(),
      game: "custom",
      preset: preset.id,
      players: playersOf(preset.definition),
      starts: Object.fromEntries(withStarts.map((it) => [it.id, startOf(preset, it)?.value])),
    });
  return form(
    start,
    unsavedNote(table),
    h(
      "div.ce-presets",
      null,
      choice(t("Preset"), tiles, preset.id, (id) => {
        choose(id);
        table.redraw();
      }),
      h(
        "div.ce-tools",
        null,
        presetActions(table, list, preset),
        h(
          "div.row.ce-actions",
          null,
          button([icon("plus"), t("Make your own")], () => openEditor(table)),
          importButton(table),
        ),
      ),
      importRefusal(table),
      badPresets(table, list),
    ),
    withStarts.map((it) => startChoice(table, preset, it)),
    playerFields(table, preset.definition),
    h("div.ce-foot", null, submitButton(t("Start the game"))),
  );
}
