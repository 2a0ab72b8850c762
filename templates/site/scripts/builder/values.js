// What formulas work with besides numbers, as in formulas/values.py. No value is null.
import { fold, listing } from "./names.js";
import { compare, floor, Fraction, isNumeric, numberText } from "./numbers.js";

/** Values by name: an entry, a group of fields or a table's row. */
export class Thing {
  /** `behind` has whatever this lacks. A group that is not `present` is false in a test. */
  constructor(values = [], { behind = null, present = true } = {}) {
    this.values = new Map(values);
    this.behind = behind;
    this.present = present;
  }

  get(name) {
    return this.values.has(name) ? this.values.get(name) : (this.behind?.get(name) ?? null);
  }

  /** If it is an entry or names one, the name that is printed. */
  get entryName() {
    return this.behind?.entryName ?? null;
  }
}

/** A name with its value. */
export class Item extends Thing {
  constructor(values, behind = null) {
    super(Object.entries(values), { behind });
  }

  with(values) {
    return new Item({ ...Object.fromEntries(this.values), ...values }, this.behind);
  }
}

/** A game's table. A number key holds until the next; a text key matches as names do. */
export class Lookup {
  /** With `ranges`, each row holds from its low end to its high one. An open end is null. */
  constructor(rows, ranges = []) {
    this.ranged = ranges.map(([low, high], place) => ({ low, high, row: rows[place][1] }));
    this.numbered = rows.filter(([key]) => isNumeric(key)).sort(([a], [b]) => compare(a, b));
    this.named = new Map(rows.map(([key, row]) => [identity(key), row]));
    this.items = rows.map(
      ([key, row]) =>
        new Thing([["name", key], ["value", row], ...(row instanceof Thing ? row.values : [])]),
    );
  }

  row(key) {
    if (isNumeric(key) && this.ranged.length) {
      const whole = floor(key);
      const holds = ({ low, high }) => whole >= (low ?? whole) && whole <= (high ?? whole);
      return this.ranged.find(holds)?.row ?? null;
    }
    if (isNumeric(key))
      return this.numbered.findLast(([from]) => compare(from, key) <= 0)?.[1] ?? null;
    const wanted = identity(key);
    return typeof wanted === "string" ? (this.named.get(wanted) ?? null) : null;
  }
}

export function isTrue(value) {
  if (Array.isArray(value)) return value.length > 0;
  return value instanceof Thing ? value.present : Boolean(value);
}

/** What is compared, by ===, to find a value in a list: an entry stands for its name. */
export function identity(value) {
  const own = value instanceof Thing ? value.get("name") : value;
  if (own instanceof Fraction) return Symbol.for(String(own));
  return typeof own === "string" ? fold(own) : typeof own === "boolean" ? BigInt(own) : own;
}

/** A value in a sentence. */
export function asText(value, none = "") {
  if (typeof value === "string") return value;
  if (typeof value === "boolean") return value ? say("yes") : say("no");
  if (value instanceof Thing) return value.entryName ?? asText(value.get("name"), none);
  if (Array.isArray(value))
    return listing(value.map((item) => asText(item)).filter(Boolean)) || none;
  return isNumeric(value) ? numberText(value) : none;
}
