/** The panel, full screen, for a TV or a spare monitor. */
import { keepAwake } from "../lib/awake.js";
import { chime, prepareChime } from "../lib/chime.js";
import { clock } from "../lib/clock.js";
import { Connection } from "../lib/connection.js";
import { iconButton } from "../lib/controls.js";
import { hideKey, keyScreen, splash } from "../lib/key.js";
import { h, render } from "../lib/render.js";
import { VoiceSwitch } from "../lib/voice-switch.js";
import { t } from "../lib/words.js";
import { fit } from "./fit.js";
import { asked, board, heading } from "./panel.js";

class Display extends HTMLElement {
  #awake = true;
  #connection = new Connection(
    () => this.#draw(),
    ({ type }) => type === "chime" && chime(),
  );
  #voice = new VoiceSwitch(this.#connection, () => this.#draw());

  connectedCallback() {
    document.title = t("Tableside display");
    hideKey();
    prepareChime();
    keepAwake((held) => {
      this.#awake = held;
      this.#draw();
    });
    addEventListener("resize", () => this.#fit());
    this.#connection.start();
  }

  #draw() {
    render(this, this.#content());
    this.#fit();
    if (document.fonts.status === "loading") document.fonts.ready.then(() => this.#fit());
  }

  #fit() {
    const screen = this.querySelector("main");
    if (screen) fit(screen);
  }

  #content() {
    const { link, status, view, viewAt } = this.#connection;
    if (link === "locked") return keyScreen(this.#connection, () => this.#draw());
    if (!view) return splash(this.#connection.waiting);
    const { timer, panel } = view;
    const online = link === "online";
    const problem = online ? status.storage_problem : t("Offline. This may be out of date.");
    const alert = problem || panel.alert;
    const question = !problem && asked(status.overlay, panel.players);
    return h(
      "main.screen",
      { class: question ? "asking" : isBare(panel) && "bare", style: { "--accent": panel.colour } },
      h("header", null, heading(panel), view.game && timer.label ? clock(timer, viewAt) : null),
      question,
      panel.address ? invitation(panel.address, this.#connection.joinCode) : board(panel),
      alert && h("p.screen-alert", { role: "alert" }, alert),
      this.#voice.problem && h("p.screen-note", { role: "status" }, this.#voice.problem),
      h(
        "div.screen-tools",
        null,
        !this.#awake && t("To keep this screen on, switch off its sleep timer."),
        voiceButton(this.#voice),
        document.fullscreenEnabled && iconButton("expand", t("Full screen"), toggleFullScreen),
      ),
    );
  }
}

/** With nothing else to show, the heading and the timer take the screen.
 * @param {import("../models.js").Panel} panel */
const isBare = ({ address, cards, meters }) => !address && !cards.length && !meters.length;

/** @param {VoiceSwitch} voice */
function voiceButton(voice) {
  const props = { role: "switch", "aria-checked": String(voice.on) };
  const symbol = voice.on ? "voice" : "silent";
  return iconButton(symbol, t("Voice on this device"), () => voice.toggle(), props);
}

function toggleFullScreen() {
  if (document.fullscreenElement) return document.exitFullscreen();
  return document.documentElement.requestFullscreen();
}

/** @param {string} address @param {string} src */
function invitation(address, src) {
  return h(
    "div.invitation",
    null,
    h("img.qr", { src, alt: t("QR code to join this table") }),
    h("p", null, address),
  );
}

customElements.define("ts-display", Display);
