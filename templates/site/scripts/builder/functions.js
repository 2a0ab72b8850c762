// The functions that a formula can call, as in formulas/functions.py.
import { duration, minutes, period } from "./durations.js";
import { capital, listing, nearest, usualPlural, wordsIn } from "./names.js";
import { absolute, ceil, compare, divide, floor, Fraction, grouped, multiply } from "./numbers.js";
import { numberText, rounded, signed, subtract, sum, truncate } from "./numbers.js";
import { asText, identity, isTrue } from "./values.js";

const [MOST_STEPS, MOST_PLACES, LONGEST_GUESS, HIGHEST_POWER] = [1000n, 12, 60, 64n];

/** A sound formula has no value for this entry. The message is a phrase. */
export class EvaluationError extends Error {}
export const TOO_LARGE = phrase("The formula “{formula}” grows too large");

const shortened = (text) => [...text].slice(0, LONGEST_GUESS).join("");

function steps(first, last) {
  if (compare(subtract(last, first), MOST_STEPS) >= 0) throw new EvaluationError(TOO_LARGE);
  const from = ceil(first);
  return Array.from({ length: Number(floor(last) - from) + 1 }, (_, step) => from + BigInt(step));
}

/** With a form for each of the language's plurals it follows that rule, and else English's. */
function plural(count, ...forms) {
  const [one, many] = forms;
  const number = count instanceof Fraction ? numberText(count) : grouped(numberText(count));
  if (forms.every(Boolean) && forms.length === Math.max(...spoken.plurals) + 1) {
    return `${number} ${forms[pluralOf(count instanceof Fraction ? 2 : Number(count))]}`;
  }
  return `${number} ${compare(count, 1n) === 0 ? one : many || usualPlural(one)}`;
}

function join(items, between = "and", most = 0n) {
  const texts = items.map((item) => asText(item)).filter(Boolean);
  if (!/^\p{L}+$/u.test(between)) return texts.join(shortened(between));
  return listing(texts, between, Math.max(2, most ? Number(truncate(most)) : texts.length));
}

function distinct(items) {
  const seen = new Set();
  return items.filter((item) => seen.size < seen.add(identity(item) ?? item).size);
}

const extreme = (side) => (numbers) =>
  numbers.reduce((best, one) => (compare(one, best) * side > 0 ? one : best), numbers[0] ?? null);

const withinPlaces = (places) =>
  Math.max(-MOST_PLACES, Math.min(Number(truncate(places)), MOST_PLACES));

function power(base, exponent) {
  if (exponent instanceof Fraction || absolute(exponent) > HIGHEST_POWER)
    throw new EvaluationError(TOO_LARGE);
  const product = Array(Number(absolute(exponent)))
    .fill(base)
    .reduce(multiply, 1n);
  return exponent < 0 ? divide(1n, product) : product;
}

/** As in a spreadsheet, up is away from zero and down is toward it. */
function roundedBy(whole, number, places = 0n) {
  const scale = power(10n, BigInt(withinPlaces(places)));
  return divide(whole(multiply(absolute(number), scale)) * BigInt(compare(number, 0n)), scale);
}

/** Each has the place of any argument that is a list, and the function itself. */
export const FUNCTIONS = {
  floor: { run: floor },
  ceil: { run: ceil },
  round: { run: (number, places = 0n) => rounded(number, withinPlaces(places)) },
  roundup: { run: (...values) => roundedBy(ceil, ...values) },
  rounddown: { run: (...values) => roundedBy(floor, ...values) },
  power: { run: power },
  abs: { run: absolute },
  mod: { run: (a, b) => subtract(a, multiply(b, floor(divide(a, b)))) },
  steps: { run: steps },
  sum: { list: 0, run: sum },
  min: { list: 0, run: extreme(-1) },
  max: { list: 0, run: extreme(1) },
  average: { list: 0, run: (all) => (all.length ? divide(sum(all), BigInt(all.length)) : null) },
  count: { list: 0, run: (items) => BigInt(items.filter((item) => item !== false).length) },
  any: { list: 0, run: (items) => items.some(isTrue) },
  all: { list: 0, run: (items) => items.every(isTrue) },
  first: { list: 0, run: (items) => items[0] ?? null },
  distinct: { list: 0, run: distinct },
  plural: { run: plural },
  signed: { run: signed },
  join: { list: 0, run: join },
  words: { run: (text) => BigInt(wordsIn(text).length) },
  capital: { run: capital },
  lower: { run: (text) => text.toLowerCase() },
  ends: { run: (text, end) => text.endsWith(end) },
  nearest: {
    list: 1,
    run: (text, items) =>
      nearest(
        shortened(text),
        items.map((item) => shortened(asText(item))),
      ),
  },
  minutes: { run: minutes },
  period: { run: period },
  duration: { run: duration },
};
