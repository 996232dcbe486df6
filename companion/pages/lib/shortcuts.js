/** Tells three things apart: a shortcut, typing, and a keyboard-style scanner. */
/** @typedef {{key: string, label: string, run: () => void}} Shortcut */

/** A scanner types its next character sooner than this; a player at the shortcuts does not. */
const BURST_MS = 130;
/** Once a printed code has begun, even a slow scanner is given time. */
const CODE_MS = 1000;
/** Anything else is a scan only if it is this long and, on average, faster than any typist. */
const LEAST_LENGTH = 6;
const MOST_LENGTH = 256;
const SCANNER_MS = 50;
/** A code counts again only after going unread this long, as on a `wedge` reader. */
const AWAY_MS = 250;
/** A scanner with no suffix has finished after this silence. */
const SILENCE_MS = 600;
const PREFIX = "TS:";
/** The prefix by which a scanner names the kind of barcode, such as "]Q1", or the start of one. */
const SYMBOLOGY = /^\](?:[A-Za-z][0-9A-Za-z]?)?/;
const TAG_ID = /^[0-9A-F]+(?:[,: -][0-9A-F]+)*$/i;
/** @type {Record<string, string>} */
const US_KEYS = { Semicolon: ":", Period: ".", Comma: ",", Minus: "-", BracketRight: "]" };
/** The digit row of an AZERTY keyboard, for a browser that does not say which key was pressed. */
const AZERTY_DIGITS = "à&é\"'(-è_ç";

/** What the key types on a US keyboard. @param {KeyboardEvent} event */
function usKey({ key, code, shiftKey }) {
  if (!code || code === "Unidentified") {
    return AZERTY_DIGITS.includes(key) ? String(AZERTY_DIGITS.indexOf(key)) : key;
  }
  return US_KEYS[code] ?? (shiftKey ? /^Key(.)$/ : /^(?:Key|Digit)(.)$/).exec(code)?.[1] ?? key;
}

/** The characters that came in one go. */
class Burst {
  text = "";
  /** The same keys on a US keyboard, which scanners assume whatever the tablet is set to. */
  #us = "";
  #first;
  #last;
  #field;
  #before;

  /** @param {KeyboardEvent} event */
  constructor({ timeStamp, target }) {
    this.#first = this.#last = timeStamp;
    const within = (/** @type {string} */ what) =>
      target instanceof Element && target.matches(what);
    this.typing = within(":read-write, select");
    this.kept = within("[data-takes-scans]");
    this.#field = target instanceof HTMLInputElement && this.typing ? target : null;
    this.#before = this.#field?.value ?? "";
  }

  /** @param {KeyboardEvent} event */
  goesOnWith({ key, timeStamp }) {
    const text = (this.text + key).replace(SYMBOLOGY, "").toUpperCase();
    const begun = PREFIX.startsWith(text) || this.#printed();
    return timeStamp - this.#last <= (begun ? CODE_MS : BURST_MS);
  }

  /** @param {KeyboardEvent} event */
  add(event) {
    if (event.key !== "Dead") this.text += event.key;
    this.#us += usKey(event).slice(0, 1);
    this.#last = event.timeStamp;
  }

  get fast() {
    return this.#last - this.#first <= SCANNER_MS * (this.text.length - 1);
  }

  /**
   * What was scanned, if this was a scan. Outside a field nobody types, so even a garbled scan is
   * passed on, for the table to hear of it.
   * @param {boolean} ended by Enter or Tab, and not by silence
   */
  scanned(ended) {
    const printed = this.#printed();
    if (printed) return ended || this.fast || !this.typing ? printed : undefined;
    const id = this.#readings().find((text) => TAG_ID.test(text));
    const sure = this.fast && this.text.length >= LEAST_LENGTH;
    if (this.typing) return sure ? (id ?? (ended ? this.text : undefined)) : undefined;
    return sure || (ended && this.text.length > 2) ? (id ?? this.text) : undefined;
  }

  /** Restores the field's text from before the scan. A field that takes scans gets only the code.
   * @param {string} code */
  settleField(code) {
    if (!this.#field) return;
    this.#field.value = this.kept ? code : this.#before;
    this.#field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #readings() {
    return [this.text, this.#us].map((text) => text.replace(SYMBOLOGY, ""));
  }

  #printed() {
    return this.#readings().find((text) => text.toUpperCase().startsWith(PREFIX));
  }
}

/**
 * A shortcut runs once its key has proved to stand alone, so a scan sets off none. A scan ends
 * with Enter, Tab or silence. A field marked `data-takes-scans` keeps the last scan as its text.
 * @param {() => Shortcut[]} shortcuts
 * @param {(code: string) => void} onScan
 */
export function listenToKeyboard(shortcuts, onScan) {
  /** @type {Burst | null} */
  let burst = null;
  let pending = 0;
  let silence = 0;
  /** When each code was last read. @type {Map<string, number>} */
  const lastRead = new Map();

  /** @param {number} at @param {KeyboardEvent} [suffix] */
  const end = (at, suffix) => {
    const [over, code] = [burst, burst?.scanned(Boolean(suffix))];
    burst = null;
    clearTimeout(silence);
    if (!over || !code) return;
    over.settleField(code);
    // Enter would press the focused button; in a field that takes scans it submits.
    if (!over.kept || suffix?.key === "Tab") suffix?.preventDefault();
    if (over.kept) return;
    const resting = at - (lastRead.get(code) ?? -Infinity) < AWAY_MS;
    lastRead.set(code, at);
    if (!resting) onScan(code.slice(0, MOST_LENGTH));
  };

  addEventListener("keydown", (event) => {
    const { key, timeStamp } = event;
    const held = event.ctrlKey || event.metaKey || event.altKey;
    if (!key || event.repeat || (held && !event.getModifierState("AltGraph"))) return;
    const ends = key === "Enter" || key === "Tab";
    if (!ends && key.length > 1 && key !== "Dead") return;
    if (!burst?.goesOnWith(event)) end(timeStamp);
    if (ends) return end(timeStamp, event);

    const first = !burst;
    burst ??= new Burst(event);
    burst.add(event);
    if (!first) clearTimeout(pending);
    else if (!burst.typing && !document.querySelector("dialog[open]")) {
      const shortcut = shortcuts().find((each) => each.key === key);
      pending = shortcut ? setTimeout(shortcut.run, BURST_MS) : 0;
    }
    clearTimeout(silence);
    const wait = burst.fast && !first ? SILENCE_MS : CODE_MS;
    silence = setTimeout(() => end(timeStamp + wait), wait);
  });
}
