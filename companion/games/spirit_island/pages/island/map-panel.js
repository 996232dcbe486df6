/** The map on the table's screen. */
/** @import {Table} from "/static/shell/table.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Surface} from "./gestures.js" */

import { button } from "/static/lib/controls.js";
import { h, memo } from "/static/lib/render.js";
import { t, tIn } from "/static/lib/words.js";
import { isReplay } from "/static/shell/routes.js";
import { endBadge } from "./end-ahead.js";
import { openKey } from "./key.js";
import { openLand } from "./land.js";
import { cameraOn, mapWindow, zoomButtons } from "./map-window.js";
import { push } from "./sheet/moving.js";
import { coming, geometryOf, islandState, ownersOf } from "./state.js";

/** @type {{key: string, camera: Camera} | null} */
let watching = null;

/** A screen keeps its zoom for as long as it shows the same island. @param {Table} table */
function cameraOf(table) {
  const { key } = geometryOf(table);
  if (watching?.key !== key) watching = { key, camera: cameraOn(table, []) };
  return watching.camera;
}

/** Lights the lands of this step's card, and between steps those of the Ravage card.
 * @param {Table} table */
export function mapPanel(table) {
  const { island, lands, step, outcome } = islandState(table);
  const slot = outcome ? "" : step && step in island.matching ? step : "ravage";
  const camera = cameraOf(table);
  const [lit, outlined] = [island.acting[slot], island.matching[slot]];
  const happenings = coming(table);
  const onTap = (/** @type {string} */ id) => openLand(table, id);
  /** @type {Surface["onDrop"]} */
  const onDrop = (land, { which }, to) => push(table, land, which, to);
  const owners = JSON.stringify(ownersOf(table));
  const inputs = [
    table,
    camera,
    lands,
    island.oceans,
    island.ways,
    island.uncertain,
    lit,
    outlined,
    happenings,
    owners,
  ];
  return h(
    "section.map-frame",
    { "aria-label": t("Island") },
    memo("spirit-island/map", inputs, () =>
      mapWindow(table, camera, {
        lit,
        outlined,
        happenings,
        onTap,
        onDrop: isReplay() ? undefined : onDrop,
      }),
    ),
    endBadge(island.preview?.ending ? island.preview : island.forecast),
    h(
      "div.map-tools.live-only",
      null,
      zoomButtons(camera),
      button(tIn("map", "Key"), () => openKey(table), {
        class: "key",
        "aria-label": t("Key to the map"),
      }),
    ),
  );
}
