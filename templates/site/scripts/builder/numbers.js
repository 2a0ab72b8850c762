// Exact numbers, as in model/text/numbers.py. A whole one is a BigInt; true and false count as 1 and 0.
import { wordFor } from "./game-words.js";

export class Fraction {
  constructor(top, bottom) {
    this.top = top;
    this.bottom = bottom;
  }

  toString() {
    return `${this.top}/${this.bottom}`;
  }
}

const MOST_EXACT_PLACES = 12;

export const isNumber = (value) => typeof value === "bigint" || value instanceof Fraction;
export const isNumeric = (value) => isNumber(value) || typeof value === "boolean";
const parts = (number) => (number instanceof Fraction ? [number.top, number.bottom] : [BigInt(number), 1n]);

/** Throws a RangeError if `bottom` is 0. */
export function ratio(top, bottom) {
  if (top % bottom === 0n) return top / bottom;
  let [common, rest] = [top, bottom];
  while (rest) [common, rest] = [rest, common % rest];
  if (common < 0n !== bottom < 0n) common = -common;
  return new Fraction(top / common, bottom / common);
}

const areWhole = (one, other) => typeof one === "bigint" && typeof other === "bigint";
const combining = (combine) => (one, other) => ratio(...combine(...parts(one), ...parts(other)));

export const add = combining((a, b, c, d) => [a * d + c * b, b * d]);
export const subtract = combining((a, b, c, d) => [a * d - c * b, b * d]);
export const multiply = combining((a, b, c, d) => [a * c, b * d]);
export const divide = combining((a, b, c, d) => [a * d, b * c]);
export const negate = (number) => subtract(0n, number);
export const sum = (numbers) => numbers.reduce(add, 0n);

/** Below 0 if `one` is the smaller. */
export function compare(one, other) {
  if (areWhole(one, other)) return one < other ? -1 : Number(one > other);
  const [[a, b], [c, d]] = [parts(one), parts(other)];
  return Math.sign(Number(a * d - c * b));
}

export const absolute = (number) => multiply(number, BigInt(compare(number, 0n)));

export function truncate(number) {
  const [top, bottom] = parts(number);
  return top / bottom;
}

export function floor(number) {
  return truncate(number) - BigInt(number instanceof Fraction && number.top < 0n);
}

export const ceil = (number) => -floor(negate(number));

/** Halves go away from zero. */
export function rounded(number, places = 0) {
  const power = 10n ** BigInt(Math.abs(places));
  const scale = places < 0 ? ratio(1n, power) : power;
  const whole = floor(add(multiply(absolute(number), scale), ratio(1n, 2n)));
  return divide(whole * BigInt(compare(number, 0n)), scale);
}

/** The number that was typed, not the nearest that a float can hold. */
export function exact(typed) {
  const [, whole, decimals = "", exponent = 0] = /^(-?\d+)(?:\.(\d+))?(?:e(.+))?$/.exec(typed);
  const shift = BigInt(exponent) - BigInt(decimals.length);
  const digits = BigInt(whole + decimals);
  return shift < 0n ? ratio(digits, 10n ** -shift) : digits * 10n ** shift;
}

export function approximate(number) {
  const [top, bottom] = parts(number);
  return Number((top * 10n ** 15n) / bottom) / 1e15;
}

/** With exactly that many places. */
export function decimal(number, places) {
  const scaled = rounded(multiply(number, 10n ** BigInt(places)));
  const digits = String(absolute(scaled)).padStart(places + 1, "0");
  return `${scaled < 0n ? "-" : ""}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

export const grouped = (text) => localNumber(text.replace(/\d+/, (run) => run.replace(/\B(?=(\d{3})+$)/g, ",")));

/** `3.5`. A number that never ends is given to two places. */
export function numberText(number) {
  if (!(number instanceof Fraction)) return String(BigInt(number));
  const ends = 10n ** BigInt(MOST_EXACT_PLACES) % number.bottom === 0n;
  return localNumber(decimal(number, ends ? MOST_EXACT_PLACES : 2).replace(/\.?0+$/, ""));
}

export function signed(number) {
  return number ? `${compare(number, 0n) > 0 ? "+" : "−"}${numberText(absolute(number))}` : "0";
}

/** Only the impossible is 0%, and only the certain 100%. */
export function percent(chance) {
  const steps = rounded(multiply(chance, 100n));
  if (!(chance instanceof Fraction)) return sayPercent(steps);
  return steps < 1n ? `<${sayPercent(1)}` : steps > 99n ? `>${sayPercent(99)}` : sayPercent(steps);
}

/** A ladder of named steps. */
export class Scale {
  constructor(name, lowest, names) {
    Object.assign(this, { name, lowest, names, highest: lowest + names.length - 1 });
  }

  step(number) {
    return number instanceof Fraction ? undefined : this.names[Number(number) - this.lowest];
  }

  label(number) {
    return wordFor(this.step(number) ?? "");
  }

  figure(number) {
    return this.lowest < 0 ? signed(number) : numberText(number);
  }

  text(number) {
    const [step, figure] = [this.step(number), this.figure(number)];
    return step === undefined ? figure : `${wordFor(step)} (${figure})`;
  }
}
