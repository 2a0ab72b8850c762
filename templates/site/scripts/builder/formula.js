// A formula, and the terms of its sum, as in formulas/formula.py.
import { evaluate, loop } from "./evaluate.js";
import { oneLine } from "./names.js";
import { isNumeric, multiply } from "./numbers.js";
import { asText, isTrue, Thing } from "./values.js";

export const walk = (tree) => [tree, ...tree.parts.flatMap(walk)];

/** Whether any formula of a setting has a "field" or a "variable" of this name. */
export function mentions(setting, op, name) {
  if (setting instanceof Formula) return setting.names(op).includes(name);
  const parts = Array.isArray(setting) ? setting : Object.values(setting?.settings ?? {});
  return parts.some((part) => mentions(part, op, name));
}

const callsSum = (tree) => tree.op === "call" && tree.value === "sum";
const nameOf = (item) => (item instanceof Thing || typeof item === "string" ? asText(item) : "");
const numbersIn = (value, label) =>
  [value]
    .flat()
    .filter(isNumeric)
    .map((one) => [label, one]);

function branch(tree, frame) {
  if (tree.op !== "if") return tree;
  return branch(tree.parts[isTrue(evaluate(tree.parts[0], frame)) ? 1 : 2], frame);
}

export class Formula {
  constructor(tree, text) {
    this.tree = tree;
    this.text = text;
  }

  names(op) {
    return walk(this.tree)
      .filter((tree) => tree.op === op)
      .map((tree) => tree.value);
  }

  /** The labels and numbers that add up to its value; none if it is no sum. */
  terms(frame) {
    const tree = branch(this.tree, frame);
    const isSum = ["+", "-", "field"].includes(tree.op) || callsSum(tree);
    return isSum ? this.#terms(tree, frame, 1n) : [];
  }

  /** What to call its whole value, in a sum. */
  get asTerm() {
    return this.#label(this.tree);
  }

  #terms(whole, frame, sign) {
    const tree = branch(whole, frame);
    const [first, second] = tree.parts;
    if (tree.op === "+" || tree.op === "-") {
      const after = tree.op === "-" ? -sign : sign;
      return [...this.#terms(first, frame, sign), ...this.#terms(second, frame, after)];
    }
    if (tree.op === "negate") return this.#terms(first, frame, -sign);
    const terms = callsSum(tree)
      ? this.#items(first, frame, "").filter(([, number]) => number)
      : numbersIn(evaluate(tree, frame), this.#label(tree));
    return terms.map(([label, number]) => [label, multiply(sign, number)]);
  }

  /** The numbers in a list, each under the name of the item that it came from. */
  #items(tree, frame, label) {
    if (tree.op === "list") {
      return tree.parts.flatMap((part) => this.#items(part, frame, this.#label(part)));
    }
    if (tree.op === "for") {
      return loop(tree, frame, (inner, item) => this.#items(tree.parts[2], inner, nameOf(item) || label)).flat();
    }
    if (tree.op !== "each") return numbersIn(evaluate(tree, frame), label || tree.label);
    const items = (evaluate(tree.parts[0], frame) ?? []).filter(isTrue);
    return items.flatMap((item) => numbersIn(item.get(tree.value), nameOf(item) || tree.label));
  }

  #label(tree) {
    if (tree.label || tree.op === "constant") return tree.label;
    const written = oneLine([...this.text].slice(tree.start, tree.end).join(""));
    return ["*", "/"].includes(tree.op) && !written.endsWith(")") ? `(${written})` : written;
  }
}
