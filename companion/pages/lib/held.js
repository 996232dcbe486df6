/** The tokens of the seats that this browser holds. Its tabs share them. */
import { remember, setting } from "./settings.js";

/** @returns {Record<string, string>} by seat */
function stored() {
  return Object.fromEntries(new URLSearchParams(setting("seats")));
}

/** @param {Record<string, string>} tokens */
function store(tokens) {
  remember("seats", new URLSearchParams(tokens).toString());
}

/** Tokens by game and seat, oldest first. They work again when their game is resumed. */
const kept = () => new URLSearchParams(setting("kept"));
const TOKENS_KEPT = 40;

class Held {
  /** The TV screen is for everyone, whatever its browser holds. */
  #tokens = location.pathname === "/" ? stored() : {};
  #acting = setting("acting");

  get seats() {
    return Object.keys(this.#tokens);
  }

  get acting() {
    return this.seats.includes(this.#acting) ? this.#acting : null;
  }

  /** @param {string | null} seat */
  actAs(seat) {
    this.#acting = seat ?? "";
    remember("acting", this.#acting);
  }

  /** @param {string} game @param {string} seat @param {string} token */
  add(game, seat, token) {
    this.#tokens[seat] = token;
    store({ ...stored(), [seat]: token });
    const others = [...kept()].filter(([name]) => name !== `${game}/${seat}`).slice(-TOKENS_KEPT);
    remember("kept", new URLSearchParams([...others, [`${game}/${seat}`, token]]).toString());
  }

  /** Takes back the seats that this browser held in that game.
   * @param {string} game @param {string[]} seats @returns {boolean} whether there were any */
  recall(game, seats) {
    const before = this.seats.length;
    for (const seat of seats) {
      const token = kept().get(`${game}/${seat}`);
      if (token && !this.#tokens[seat]) this.add(game, seat, token);
    }
    return this.seats.length > before;
  }

  /** @param {string[]} ended tokens
   * @returns {{game: string, seat: string}[]} the seats that those tokens held */
  drop(ended) {
    const lost = Object.entries(this.#tokens)
      .filter(([, token]) => ended.includes(token))
      .map(([seat, token]) => {
        const name = [...kept()].find(([, each]) => each === token)?.[0] ?? "";
        return { game: name.split("/")[0], seat };
      });
    const rest = (/** @type {Record<string, string>} */ tokens) =>
      Object.fromEntries(Object.entries(tokens).filter(([, token]) => !ended.includes(token)));
    this.#tokens = rest(this.#tokens);
    store(rest(stored()));
    return lost;
  }

  tokens() {
    const seat = this.acting && this.#tokens[this.acting];
    return { seat, others: Object.values(this.#tokens).filter((token) => token !== seat) };
  }

  /** @returns {Record<string, string>} */
  headers() {
    if (!this.seats.length) return {};
    const { seat, others } = this.tokens();
    return { "X-Tableside-Seat": seat ?? "", "X-Tableside-Other-Seats": others.join(",") };
  }
}

export const held = new Held();
