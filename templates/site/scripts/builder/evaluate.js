// Works out a checked tree, as formulas/evaluate.py does. A frame has the `entry`, `variables`,
// the `game`, a `budget` of steps, and `none`: how a text prints no value.
import { EvaluationError, FUNCTIONS, TOO_LARGE } from "./functions.js";
import { joined } from "./joining.js";
import { compareTexts, fold } from "./names.js";
import { absolute, add, compare, divide, Fraction, isNumber, isNumeric } from "./numbers.js";
import { multiply, negate, subtract } from "./numbers.js";
import { said } from "./printing.js";
import { asText, identity, isTrue, Thing } from "./values.js";

const [LARGEST, FINEST, LONGEST_TEXT] = [10n ** 18n, 2n ** 2048n, 60_000];

export const evaluate = (tree, frame) => OPERATIONS[tree.op](tree, frame);

function spend(frame, steps) {
  frame.budget.steps -= steps;
  if (frame.budget.steps < 0) throw new EvaluationError(TOO_LARGE);
}

export function bounded(value) {
  const isTooLarge = isNumber(value)
    ? compare(absolute(value), LARGEST) > 0 || (value instanceof Fraction && value.bottom >= FINEST)
    : typeof value === "string" && value.length > LONGEST_TEXT;
  if (isTooLarge) throw new EvaluationError(TOO_LARGE);
  return value;
}

function calculated(run, values) {
  try {
    return bounded(run(...values));
  } catch (error) {
    throw error instanceof RangeError ? new EvaluationError(phrase("The formula “{formula}” divides by zero")) : error;
  }
}

/** The `result` for each item of a `for` that passes its test, given a frame in which its variable is that item. */
export function loop(tree, frame, result) {
  const [source, test] = tree.parts;
  const items = evaluate(source, frame) ?? [];
  spend(frame, items.length * tree.size);
  const [inner, results] = [{ ...frame, variables: { ...frame.variables } }, []];
  for (const item of items) {
    inner.variables[tree.value] = item;
    if (isTrue(evaluate(test, inner))) results.push(result(inner, item));
  }
  return results;
}

function isEqual(one, other) {
  if (Array.isArray(one) && Array.isArray(other)) {
    const isSame = (item, place) => identity(item) === identity(other[place]);
    return one.length === other.length && one.every(isSame);
  }
  if (one instanceof Thing || other instanceof Thing) {
    const key = (value) => identity(value) || (isTrue(value) ? value : null);
    return key(one) === key(other);
  }
  return isNumeric(one) && isNumeric(other) ? compare(one, other) === 0 : one === other;
}

function isIn(wanted, source) {
  if (typeof source === "string") return wanted === null ? null : source.includes(wanted);
  const key = identity(wanted);
  return source && source.some((one) => identity(one) === key);
}

function named(items, key) {
  const wanted = identity(key);
  return items?.find((item) => isTrue(item) && identity(item) === wanted)?.get("value") ?? null;
}

function call({ value, parts }, frame) {
  const { list, run } = FUNCTIONS[value];
  const values = [];
  for (const [place, part] of parts.entries()) {
    const argument = evaluate(part, frame);
    if (place !== list && argument === null) return null;
    values.push(place === list ? (argument ?? []).filter((item) => item !== null) : argument);
    if (place === list) spend(frame, values[place].length);
  }
  return calculated(run, values);
}

function member({ value: names, parts }, frame) {
  const [group, key] = parts.map((part) => evaluate(part, frame));
  const name = names.find((one) => fold(one) === identity(key));
  return group && name ? group.get(name) : null;
}

/** An operation that needs the value of every part. */
const withAll = (run) => (tree, frame) =>
  run(
    tree.parts.map((part) => evaluate(part, frame)),
    tree.value,
    frame,
  );
/** The same, but none if any is none. */
const unlessNone = (run) =>
  withAll((values, ...rest) => (values.includes(null) ? null : run(values, ...rest)));
/** The left part's value if it `suffices`, else the right's. */
const leftIf =
  (suffices) =>
  ({ parts: [left, right] }, frame) => {
    const value = evaluate(left, frame);
    return suffices(value) ? value : evaluate(right, frame);
  };
const arithmetic = (run) => unlessNone((values) => calculated(run, values));
const ordering = (holds) =>
  unlessNone(([a, b]) => holds(typeof a === "string" ? compareTexts(a, b) : compare(a, b)));

const OPERATIONS = {
  constant: (tree) => tree.value,
  table: (tree, frame) => frame.game.tables.get(tree.value),
  field: (tree, frame) => frame.entry.get(tree.value),
  variable: (tree, frame) => frame.variables[tree.value] ?? null,
  dot: (tree, frame) => evaluate(tree.parts[0], frame)?.get(tree.value) ?? null,
  each: unlessNone(([items], name) => items.flatMap((item) => (item ? item.get(name) : []))),
  rows: unlessNone(([table]) => table.items),
  row: withAll(([table, key]) => table && table.row(key)),
  nth: unlessNone(([items, at]) =>
    at instanceof Fraction ? null : (items[Number(at) - 1] ?? null),
  ),
  named: withAll(([items, key]) => named(items, key)),
  member,
  list: withAll((items) => items.flat()),
  for: (tree, frame) => loop(tree, frame, (inner) => evaluate(tree.parts[2], inner)).flat(),
  call,
  step: unlessNone(([number], scale, frame) => frame.game.scales.get(scale).text(number)),
  text: (tree, frame) =>
    withAll((values) => {
      const texts = values.map((one) => asText(one, frame.none));
      return bounded(joined(tree.parts, texts));
    })(tree, frame),
  said: withAll(([value]) => said(value)),
  concatenate: (tree, frame) =>
    unlessNone((texts) => bounded(joined(tree.parts, texts)))(tree, frame),
  truth: unlessNone(([value]) => isTrue(value)),
  // "Not in" a list that is not there is as unknown as "in" it.
  not: ({ parts: [part] }, frame) => {
    const value = evaluate(part, frame);
    return value === null && part.op === "in" ? null : !isTrue(value);
  },
  and: leftIf((value) => !isTrue(value)),
  or: leftIf(isTrue),
  given: leftIf((value) => value !== null),
  if: ({ parts }, frame) => evaluate(parts[isTrue(evaluate(parts[0], frame)) ? 1 : 2], frame),
  in: withAll((values) => isIn(...values)),
  negate: unlessNone(([number]) => negate(number)),
  "+": arithmetic(add),
  "-": arithmetic(subtract),
  "*": arithmetic(multiply),
  "/": arithmetic(divide),
  "<": ordering((side) => side < 0),
  "<=": ordering((side) => side <= 0),
  ">": ordering((side) => side > 0),
  ">=": ordering((side) => side >= 0),
  "==": withAll((values) => isEqual(...values)),
  "!=": withAll((values) => !isEqual(...values)),
};
