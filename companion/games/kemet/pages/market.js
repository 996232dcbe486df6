/** The Power tiles, as one player can or cannot buy them. */
/** @import {Table} from "/static/shell/table.js" */
/** @import {Ask} from "./actions.js" */
/** @import {TileView} from "./models.js" */

import { button } from "/static/lib/controls.js";
import { h } from "/static/lib/render.js";
import { t, tIn, tn } from "/static/lib/words.js";
import { gem, price } from "./art.js";
import { group, option } from "./fields.js";
import { choicesOf, nameOf, placeName, playerOf, stateOf, submitMove } from "./game.js";
import { spreadForm } from "./troop-forms.js";

/** @param {TileView} tile @param {number} cost @param {string} why it cannot be bought
 * @param {(() => unknown) | undefined} run */
function tileButton(tile, cost, why, run) {
  return button(
    [
      h("b", null, tile.name),
      price(cost),
      h("small", null, tile.full_hint),
      why && h("em", null, why),
    ],
    () => run?.(),
    {
      key: tile.id,
      class: `k-tile ${why ? "k-dear" : ""}`,
      "data-gem": tile.colour,
      disabled: !run,
    },
  );
}

/**
 * Asks where a tile's Units go, if they have a choice of Districts.
 * @param {Table} table @param {string} id @param {TileView} tile
 * @param {(fields: {units?: Record<string, number>}) => unknown} done
 * @param {() => boolean} wanted
 */
function acquire(table, id, tile, done, wanted) {
  const most = stateOf(table).market[id][tile.id].units;
  if (!most) return done({});
  const terms = { most, word: tIn("Units", "Place"), fresh: true };
  const spread = spreadForm(table, id, terms, (units) => done({ units }));
  const body = () => {
    const whole = Object.entries(playerOf(table, id).vacancies)
      .filter(([, room]) => room >= most)
      .map(([place]) =>
        option(placeName(table, place, id), null, () => done({ units: { [place]: most } })),
      );
    const legend = tn(most, "All {n} Unit into", "All {n} Units into");
    return [whole.length > 0 && group(legend, whole), spread()];
  };
  return table.open({ title: tile.name, body, wanted });
}

/** With no `ask`, no tile can be tapped. @param {Table} table @param {string} id @param {Ask} [ask] */
export function market(table, id, ask) {
  const { colours, market } = stateOf(table);
  const gold = ask?.space === null;
  const offers = Object.entries(market[id] ?? {}).map(([tileId, offer]) => {
    const tile = choicesOf(table).tiles[tileId];
    const cost = gold ? offer.gold_cost : offer.cost;
    // A token that is not placed yet goes to a space that can buy the tile.
    const moves =
      ask?.optional && ask.space && !offer.spaces.includes(ask.space) && offer.spaces[0];
    const details = { tile: tileId, ...(moves && { space: moves }) };
    const why = gold ? offer.gold_hindrance : offer.hindrance;
    return {
      tile,
      why,
      view: tileButton(
        tile,
        cost,
        why,
        ask &&
          (() =>
            acquire(table, id, tile, (units) => ask.done({ ...details, ...units }), ask.wanted)),
      ),
    };
  });
  const first = playerOf(table, id).spaces.find((it) => it.id === ask?.space)?.colour;
  return [...colours]
    .sort((a, b) => Number(b === first) - Number(a === first))
    .map((colour) => {
      const shelf = offers
        .filter(({ tile }) => tile.colour === colour)
        .sort(
          (a, b) => Number(Boolean(a.why)) - Number(Boolean(b.why)) || a.tile.level - b.tile.level,
        );
      const open = shelf.filter(({ why }) => !why).length;
      const reach = open ? t("{n} within reach", { n: open }) : t("none within reach");
      return h(
        "details.k-fold",
        { key: colour, open: first ? colour === first : open > 0 },
        h("summary", null, gem(table, colour), ` · ${reach}`),
        h(
          "div.k-tiles",
          null,
          shelf.map(({ view }) => view),
        ),
      );
    });
}

/** @param {Table} table @param {string} id */
export function openMarket(table, id) {
  table.open({
    title: t("Tiles for {name}", { name: playerOf(table, id).name }),
    kind: "wide",
    body: () => market(table, id),
    wanted: () => id in stateOf(table).market,
  });
}

/** The tiles from which a player takes a free one at set-up.
 * @param {Table} table @param {string} player */
export function freeTiles(table, player) {
  const tiles = Object.entries(stateOf(table).market[player])
    .filter(([, { blocked }]) => !blocked)
    .map(([id]) => choicesOf(table).tiles[id]);
  const shelves = [...new Set(tiles.map(({ colour }) => colour))].map((colour) =>
    h(
      "fieldset",
      { "aria-label": nameOf(table, colour) },
      h("legend", null, gem(table, colour)),
      h(
        "div.k-tiles",
        null,
        tiles
          .filter((tile) => tile.colour === colour)
          .map((tile) =>
            tileButton(tile, 0, "", () =>
              acquire(
                table,
                player,
                tile,
                (units) =>
                  submitMove(table, { type: "take_tile", player, tile: tile.id, ...units }),
                () => stateOf(table).free_tile === player,
              ),
            ),
          ),
      ),
    ),
  );
  return h("section.k-column.live-only", { key: player, "aria-label": t("Free tile") }, shelves);
}

/** @param {Table} table @param {string} id */
export function ownedTiles(table, id) {
  const tiles = playerOf(table, id).tiles.map((tile) => choicesOf(table).tiles[tile]);
  const rows = tiles.map((tile) =>
    h(
      "li",
      { "data-gem": tile.colour },
      h("b", null, tile.name),
      " ",
      h("span.hint", null, tile.full_hint),
    ),
  );
  return h(
    "ul.k-owned",
    { "aria-label": t("Tiles") },
    rows.length ? rows : h("li.hint", null, t("No tiles yet.")),
  );
}
