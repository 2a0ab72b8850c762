// Changes a holder's numbers by the modifiers of all that it holds, as in games/modifiers.py.
import { bounded } from "./evaluate.js";
import { keyItem } from "./fields.js";
import { fold } from "./names.js";
import { add, compare, exact, multiply, subtract } from "./numbers.js";
import { identity, isTrue, Thing } from "./values.js";

/** In the order in which they are applied. */
const RESULTS = {
  base: (_, amount) => amount,
  add,
  multiply,
  at_least: (value, amount) => (compare(value, amount) < 0 ? amount : value),
  at_most: (value, amount) => (compare(value, amount) > 0 ? amount : value),
};

const isSame = (rules = [], others = []) =>
  rules.length === others.length && rules.every((rule, at) => rule.clause === others[at].clause);

export class Modifiers {
  #changes = new Map();
  #aimed = null;
  #read = [];
  #waiting = [];

  constructor(holder) {
    this.holder = holder;
  }

  /** Each has a `label`, and the `amount` that it added, or if it `isBase`, that which it set. */
  changesTo(path) {
    return this.#changes.get(path.map(fold).join("\n")) ?? [];
  }

  value(name, unmodified) {
    const { holder } = this;
    if (!this.#aimed) this.#settle();
    if (holder.values.has(name)) return holder.values.get(name);
    this.#read.push(name);
    return this.unlessCircular(name, () => {
      const [value, rules] = [unmodified(), this.#aimed.get(name)];
      return rules ? this.#changed(value, holder.kind.fields.get(name), [name], rules) : value;
    });
  }

  unlessCircular(name, work) {
    const waiting = this.#waiting;
    if (waiting.includes(name)) return this.#fail([...waiting.slice(waiting.indexOf(name)), name]);
    waiting.push(name);
    const value = work();
    waiting.pop();
    return value;
  }

  #fail(chain) {
    const fault = phrase("These depend on each other in a circle: {formula}");
    const [{ failures }, code] = [this.holder.records, "circular-modifiers"];
    if (!failures.some((one) => one.code === code)) failures.push({ code, formula: chain.join(" → "), fault });
    return null;
  }

  /** What is granted is found again, with the modifiers found so far, until they stay the same. */
  #settle() {
    const { kind, records } = this.holder;
    const failures = records.failures.length;
    let [aimed, stale] = [new Map(), null];
    for (let round = 0; stale !== undefined && round < kind.heldLists.size + 2; round++) {
      this.holder.forget(this.#read);
      if (records.budget.steps >= 0) records.failures.length = failures;
      [this.#aimed, this.#read, this.#changes] = [aimed, [], new Map()];
      const found = this.#found();
      stale = this.#read.find((name) => !isSame(this.#aimed.get(name), found.get(name)));
      aimed = found;
    }
    if (stale) this.#fail([stale, ...kind.heldLists.keys(), stale]);
    this.#aimed = aimed;
  }

  #found() {
    const found = new Map();
    for (const rule of this.holder.rules("modifiers")) {
      const [name] = rule.clause.settings.target;
      const [, chain] = rule.source?.reads?.find(([read]) => read === name) ?? [];
      if (chain) this.#fail([name, `"${rule.held.entryName}"`, rule.source.name, ...chain]);
      else found.set(name, [...(found.get(name) ?? []), rule]);
    }
    return found;
  }

  #changed(value, field, path, rules) {
    const stepOf = (rule) => rule.clause.settings.target[path.length];
    const aimedAt = (name) => rules.filter((rule) => fold(stepOf(rule) ?? name) === fold(name));
    if (field?.fields.size) {
      const part = ([name, one]) => [
        name,
        aimedAt(name).length ? this.#changed(one, field.fields.get(name), [...path, name], aimedAt(name)) : one,
      ];
      return new Thing([...value.values].map(part), { present: value.present });
    }
    if (!Array.isArray(value)) return this.#number(value, field, path, rules, null);
    const had = new Set(value.map(identity));
    const lacking = new Map(rules.flatMap((rule) => stepOf(rule) ?? []).map((name) => [fold(name), name]));
    const more = [...lacking].flatMap(([key, name]) => (field && !had.has(key) ? keyItem(field, name, null, this.holder) : []));
    return [...value, ...more].flatMap((item) => {
      const [name, target] = [item.get("name"), field ? item : item.get("of")];
      const number = this.#number(item.get("value"), field, [...path, name], aimedAt(name), target);
      return number !== null || had.has(identity(item)) ? item.with({ value: number }) : [];
    });
  }

  #number(first, field, path, rules, target) {
    const changes = [];
    let value = first;
    for (const [{ clause, held }, amount] of this.#counting(rules, target)) {
      const [{ operation, formula }, before] = [clause.settings, value ?? 0n];
      const isBase = operation === "base";
      if (value === null && !field && !isBase) continue;
      value = this.holder.run(formula, () => bounded(RESULTS[operation](before, amount)));
      if (value === null) return null;
      const label = held.entryName;
      if (isBase || compare(value, before)) changes.push({ label, amount: isBase ? value : subtract(value, before), isBase });
    }
    for (const [limit, keep] of field && changes.length ? [[field.min, RESULTS.at_least], [field.max, RESULTS.at_most]] : []) {
      const within = limit === undefined ? value : keep(value, exact(limit));
      if (compare(within, value)) changes.push({ label: say("Limit"), amount: subtract(within, value), isBase: false });
      value = within;
    }
    if (changes.length) this.#changes.set(path.map(fold).join("\n"), changes);
    return value;
  }

  /** Those that apply, in order, with the largest alone of each stack and of the bases. */
  #counting(rules, target) {
    const stacks = new Map();
    for (const rule of rules) {
      const [{ when, formula, operation, stacks: name }, variables] = [rule.clause.settings, { this: rule.held, target }];
      this.#waiting.push(`"${rule.held.entryName}"`);
      const amount = !when || isTrue(this.holder.value(when, variables)) ? this.holder.value(formula, variables) : null;
      this.#waiting.pop();
      const stack = operation === "base" || (name ? `${operation} ${fold(name)}` : rule);
      if (amount !== null && (!stacks.has(stack) || compare(amount, stacks.get(stack)[1]) > 0)) {
        stacks.set(stack, [rule, add(0n, amount)]);
      }
    }
    const turn = ([rule]) => Object.keys(RESULTS).indexOf(rule.clause.settings.operation);
    return [...stacks.values()].sort((one, other) => turn(one) - turn(other));
  }
}
