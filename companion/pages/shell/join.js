/** The dialog with the table's link and its QR code. */
/** @import {Join} from "../models.js" */
/** @import {Table} from "./table.js" */
import { newId } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/render.js";
import { t } from "../lib/words.js";

/** @param {Table} table @param {string} [news] */
export async function openJoin(table, news) {
  /** A join link for each address of the machine. @type {string[]} */
  let links = [];
  let shown = 0;
  let edition = "";
  let socket = "";

  const load = async () => {
    socket = table.connection.joinCode;
    /** @type {Join | null} */
    const join = await table.call("GET", "/api/join");
    if (!join) return;
    links = [join.url, ...join.others];
    if (shown >= links.length) shown = 0;
    edition = newId(); // a browser would reuse the picture of an old key
    table.redraw();
  };

  /** @param {string} link @param {number} index */
  const other = (link, index) => {
    const show = () => {
      shown = index;
      table.redraw();
    };
    return index !== shown && button(new URL(link).host, show, { key: index });
  };

  const body = () => {
    if (socket !== table.connection.joinCode) load(); // a change of key ends every socket
    const src = `/api/join.svg?address=${shown}&edition=${edition}`;
    return [
      news && h("p", { role: "status" }, news),
      h("img.qr", { src, alt: t("QR code of the link below") }),
      h(
        "p",
        null,
        t("Point a camera at the code, on the same Wi-Fi. Anyone with the link can play."),
      ),
      h("p.address", null, links[shown]),
      links.length > 1 && [
        h("p.hint", null, t("If that does not open, try the code of another address:")),
        h("div.row", null, links.map(other)),
      ],
    ];
  };

  await load();
  if (links.length) table.open({ title: t("Join this table"), body });
}
