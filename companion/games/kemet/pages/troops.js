/** The Troops on the map, and their Creatures. */
/** @import {Table} from "/static/shell/table.js" */
import { button, choice } from "/static/lib/controls.js";
import { h } from "/static/lib/render.js";
import { t, tIn } from "/static/lib/words.js";
import { art, tint } from "./art.js";
import { counter, group, toggle } from "./fields.js";
import {
  choicesOf,
  placeName,
  placeOf,
  playerOf,
  sendMove,
  stateOf,
  submitMove,
  troopsOf,
} from "./game.js";
import { destinations, journeyForm } from "./troop-forms.js";

/** @param {Table} table @param {string} first whose Troops lead the list */
export function troopList(table, first) {
  const { order } = stateOf(table);
  const rows = [first, ...order.filter((id) => id !== first)].map((id) => {
    const player = playerOf(table, id);
    const troops = troopsOf(table, id).map(({ place, units, creature }) =>
      button(
        [
          h("b", null, units),
          " ",
          placeOf(table, place).kind === "temple" && art("temple"),
          h(
            "span",
            null,
            placeName(table, place, id),
            creature &&
              h("small", null, art("creature"), choicesOf(table).creatures[creature].name),
          ),
        ],
        () => openTroop(table, id, place),
        { key: place, class: "k-troop" },
      ),
    );
    return h(
      "div",
      { key: id, style: tint(player) },
      group(
        [h("b", null, player.name), " · ", t("{n} in reserve", { n: player.reserve ?? 0 })],
        troops,
        player.creatures.length > 0 &&
          button([art("creature"), t("Creatures")], () => openCreatures(table, id)),
      ),
    );
  });
  return h("section.k-troops", { "aria-label": t("Troops") }, rows);
}

/** @param {Table} table @param {string} player @param {string} place */
function openTroop(table, player, place) {
  const find = () => troopsOf(table, player).find((troop) => troop.place === place);
  const body = () => {
    const { units = 0, creature = null } = find() ?? {};
    const owned = playerOf(table, player).creatures.map((value) => ({
      value,
      label: choicesOf(table).creatures[value].name,
    }));
    return [
      button([art("move"), t("Move on, with no token")], () => openLeg(table, player, place), {
        class: "primary",
      }),
      counter(t("Correct the Units"), units, (by) =>
        sendMove(table, { type: "adjust", player, units: { [place]: by } }),
      ),
      owned.length > 0 &&
        choice(
          t("Correct the Creature"),
          [{ value: "none", label: tIn("Creature", "None") }, ...owned],
          creature ?? "none",
          (id) => sendMove(table, { type: "set_troop", player, place, creature: id }),
        ),
    ];
  };
  const title = t("{name}: {text}", {
    name: playerOf(table, player).name,
    text: placeName(table, place, player),
  });
  table.open({ title, body, wanted: () => Boolean(find()) });
}

/** @param {Table} table @param {string} player @param {string} origin */
function openLeg(table, player, origin) {
  const body = journeyForm(
    table,
    player,
    false,
    ({ move }) => submitMove(table, { type: "move_troop", player, ...move }),
    origin,
  );
  const title = t("{name}: a further leg", { name: playerOf(table, player).name });
  table.open({ title, kind: "wide", body });
}

/** Adds a missing Troop with one Unit, and opens it so that its count can be raised.
 * @param {Table} table @param {string} player */
export function openNewTroop(table, player) {
  /** @param {string} place @param {string} name */
  const add = async (place, name) => {
    const there = troopsOf(table, player).some((troop) => troop.place === place);
    if (there || (await sendMove(table, { type: "set_troop", player, place, name, units: 1 })))
      openTroop(table, player, place);
  };
  const title = t("{name}: add a Troop", { name: playerOf(table, player).name });
  table.open({ title, kind: "wide", body: () => destinations(table, player, "", add) });
}

/** @param {Table} table @param {string} player */
function openCreatures(table, player) {
  const body = () => {
    const troops = troopsOf(table, player);
    const rows = playerOf(table, player).creatures.map((creature) => {
      const at = troops.find((troop) => troop.creature === creature)?.place ?? null;
      const places = troops
        .map(({ place }) => place)
        .filter((place) => place === at || placeOf(table, place).owner === player);
      return group(
        choicesOf(table).creatures[creature].name,
        [null, ...places].map((place) =>
          toggle(place ? placeName(table, place, player) : t("Reserve"), place === at, () =>
            place === at
              ? null
              : sendMove(table, { type: "place_creature", player, creature, place }),
          ),
        ),
      );
    });
    return [
      h(
        "p.hint",
        null,
        t("Before your token, exchange Creatures between the reserve and the Troops in your City."),
      ),
      rows,
    ];
  };
  table.open({ title: t("{name}'s Creatures", { name: playerOf(table, player).name }), body });
}
