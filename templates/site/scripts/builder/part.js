// What one step gave a character, and the ways to change that, as in games/drafting/part.py.
import { isScore } from "./fields.js";

export const LATE = 1000;
const REACH = 60;

export class Part {
  /** It has a `step`, the `names` and `values` on offer, an `aim`, `counts`, and what is `held`. */
  constructor(parts) {
    Object.assign(this, parts);
    this.isRanked = isScore(this.step.field) && !this.step.deal && !this.step.roll;
    this.stride = Math.max(1, Math.min(Math.floor(this.values.length / 6), Math.floor(this.aim / 3)));
  }

  near(place) {
    return this.values[Math.min(Math.max(Math.floor(place + 0.5), 0), this.values.length - 1)];
  }

  /** With the calling, if it has one, above the rest. */
  holding(pairs) {
    const isLed = this.step.made_up === "callings" && this.isRanked && pairs.length;
    const below = isLed && this.near(this.values.indexOf(pairs[0][1]) - 1);
    const held = pairs.map(([name, value], at) => [name, isLed && at ? Math.min(value, below) : value]);
    return new Part({ ...this, held });
  }

  /** For a field with `choose`. It may swap a pick for one of the `others`, but no more. */
  picking(picks, others) {
    const [{ field, top }, counts] = [this.step, Array(3).fill(picks.length)];
    if (!field.many && !field.keys) return new Part({ ...this, values: others, held: [[top, picks[0]]], counts });
    const names = [...new Set([...others, ...(this.held.length ? this.names : [])])];
    return new Part({ ...this, names, held: picks.map((name) => [name, this.near(this.aim)]), counts });
  }

  /** Each path that it fills, with the value. */
  written() {
    const { field, fields, is_spare, state } = this.step;
    const held = (name) => (state ? { name, ...state } : name);
    if (!field.many && !field.keys) {
      return this.held.filter(([, value]) => !is_spare || value !== field.default).map(([at, value]) => [at, held(value)]);
    }
    return this.held.length ? [[fields[0], field.keys ? this.held : this.held.map(([name]) => held(name))]] : [];
  }

  /** What else it could hold, each with its strain, which is how unusual the change is. */
  *changes(onlyGains) {
    const [{ step, held, values }, [fewest, usual, most], size] = [this, this.counts, this.held.length];
    const unused = this.names.slice(0, size + REACH).filter((name) => !held.some(([taken]) => taken === name));
    const others = this.isRanked && values.length > REACH ? [] : values.slice(0, REACH);
    for (const [turn, name] of size < most && values.length ? unused.entries() : []) {
      yield [size + 1 - usual + (turn && LATE + turn), [...held, [name, this.near(this.aim)]]];
      if (this.isRanked) yield [LATE + turn, [...held, [name, values[0]]]];
    }
    for (const [at, [name, value]] of held.entries()) {
      const [place, leap] = [values.indexOf(value), Math.max(1, Math.floor(Math.abs(value) / 8))];
      const strain = (2 * (place - this.aim)) / Math.max(this.stride, leap) ** 2;
      for (const far of this.isRanked ? new Set(onlyGains ? [1, leap] : [1, leap, -1, -leap]) : []) {
        yield [1 + Math.sign(far) * strain, held.with(at, [name, this.near(place + far)])];
      }
      if (onlyGains) continue;
      if (!step.made_up) yield* unused.map((other, turn) => [LATE + turn, held.with(at, [other, value])]);
      if (size > fewest) yield [2 * LATE, held.toSpliced(at, 1)];
      for (const other of others.filter((one) => one !== value)) {
        const [changed, giver] = [held.with(at, [name, other]), held.findIndex(([, one]) => one === other)];
        if (!step.deal) yield [3 * LATE, changed];
        else yield [LATE, giver < 0 ? changed : changed.with(giver, [held[giver][0], value])];
      }
    }
  }
}
