// What one step gave a character, and the ways to change that, as in games/drafting/part.py.
import { isScore } from "./fields.js";

const [SPREAD, FEW_NUMBERS] = [2.2, 30];

export class Part {
  /** It has a `step`, the `names` and `values` on offer, an `aim`, `counts`, and what is `held`. */
  constructor(parts) {
    Object.assign(this, parts);
    this.isRanked = isScore(this.step.field) && !this.step.deal;
    this.stride = Math.max(1, Math.min(Math.floor(this.values.length / 6), Math.floor(this.aim / 3)));
  }

  /** Each path that it fills, with the value. */
  written() {
    const { field, fields, isSpare } = this.step;
    if (!field.many && !field.keys) return this.held.filter(([, value]) => !isSpare || value !== field.default);
    return this.held.length ? [[fields[0], field.keys ? this.held : this.held.map(([name]) => name)]] : [];
  }

  firstValue(random) {
    if (this.isRanked) return this.#at(this.aim + (random() - random()) * SPREAD * this.stride);
    return this.values[this.step.field.keys ? Math.floor(random() * this.values.length) : 0];
  }

  /** With the calling, if it has one, above the rest. */
  led(held) {
    if (this.step.madeUp !== "callings" || !this.isRanked || !held.length) return held;
    const below = this.#at(this.values.indexOf(held[0][1]) - 1);
    return held.map(([name, value], at) => [name, at ? Math.min(value, below) : value]);
  }

  /** The smallest changes, each with how much further from the usual it leads. */
  *nudged(ways) {
    for (const [at, [name, value]] of this.isRanked ? this.held.entries() : []) {
      const [place, leap] = [this.values.indexOf(value), Math.floor(Math.abs(value) / 8)];
      for (const way of ways) {
        const others = (leap > 1 ? [leap, 1] : [1]).flatMap((far) => this.values[place + way * far] ?? []);
        for (const other of others) yield [(2 * way * (place - this.aim)) / Math.max(this.stride, leap) + 1, this.#with(at, name, other)];
      }
    }
    const [longer] = this.added();
    if (longer) yield [longer.length - this.counts[1], longer];
  }

  *added() {
    if (this.held.length >= this.counts[2] || !this.values.length) return;
    const values = this.isRanked ? [this.#at(this.aim), this.values[0]] : [this.values[0]];
    for (const name of this.#unused()) yield* values.map((value) => [...this.held, [name, value]]);
  }

  *swapped() {
    for (const name of this.step.madeUp ? [] : this.#unused()) {
      yield* this.held.map(([, value], at) => this.#with(at, name, value));
    }
  }

  dropped() {
    const without = (_, at) => this.held.filter((_, place) => place !== at);
    return this.held.length > this.counts[0] ? this.held.map(without).reverse() : [];
  }

  *revalued() {
    const { held } = this;
    if (this.step.deal) {
      for (const one of held.keys()) {
        for (let other = one + 1; other < held.length; other++) {
          yield held.map(([name], at) => [name, held[at === one ? other : at === other ? one : at][1]]);
        }
      }
    } else if (!this.isRanked || this.values.length <= FEW_NUMBERS) {
      for (const value of this.values) {
        for (const [at, [name, old]] of held.entries()) if (old !== value) yield this.#with(at, name, value);
      }
    }
  }

  #at(place) {
    return this.values[Math.min(Math.max(Math.floor(place + 0.5), 0), this.values.length - 1)];
  }

  #unused() {
    return this.names.filter((name) => !this.held.some(([taken]) => taken === name));
  }

  #with(at, name, value) {
    return this.held.map((pair, place) => (place === at ? [name, value] : pair));
  }
}
