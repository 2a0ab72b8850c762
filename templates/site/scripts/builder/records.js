// Works formulas out for entries, as in games/records.py. One that fails gives none, and is noted.
import { evaluate } from "./evaluate.js";
import { advanced, fieldValue, holdsEntries, namedIn, ownFields, traits } from "./fields.js";
import { Formula } from "./formula.js";
import { EvaluationError } from "./functions.js";
import { labelFor } from "./game-words.js";
import { Modifiers } from "./modifiers.js";
import { compareTexts, fold, oneLine } from "./names.js";
import { sum } from "./numbers.js";
import { entryName, said } from "./printing.js";
import { asText, isTrue, Item, Thing } from "./values.js";

// Sums are worked through again to be shown, so this is more than `check` allows.
export const STEPS = 2_000_000;
const FORMULAS = ["formula", "template"];

/** The game's entries and those that a player wrote, as they stand in one campaign. */
export class Records {
  #made = new Map();
  failures = [];
  budget = { steps: STEPS };
  dataOf = (record) => record.data;

  /** `own` has a list of entries under each kind's name. */
  constructor(game, campaignName, own = new Map()) {
    this.game = game;
    this.own = own;
    this.campaign = new Record(this, game.kinds.get("campaign"), this.find("campaign", campaignName));
  }

  find(kindName, name) {
    const { entries, typed } = this.game.kinds.get(kindName);
    // A player's own entry stays theirs, whatever the site comes to have of that name.
    const own = name && this.own.get(kindName)?.find((entry) => fold(entry.name ?? "") === fold(name));
    return name ? (own ?? entries.get(name) ?? typed.get(fold(name)) ?? null) : null;
  }

  /** The tables and house rules that sheets print in this campaign. */
  get rules() {
    return this.game.rules[this.campaign.get("name") ?? ""];
  }

  every(kindName) {
    const names = [...(this.own.get(kindName) ?? []).map(({ name }) => name), ...this.game.kinds.get(kindName).entries.keys()];
    const all = new Set(names.sort((one, other) => compareTexts(fold(one), fold(other))).map((name) => this.find(kindName, name)));
    return [...all].map((data) => this.of(kindName, data));
  }

  of(kindName, data) {
    if (!this.#made.has(data)) {
      this.#made.set(data, new Record(this, this.game.kinds.get(kindName), data));
    }
    return this.#made.get(data);
  }
}

/** An entry's fields and derived values, each worked out when it is first asked for. */
export class Record extends Thing {
  #plain = new Map();
  #holdings = null;

  constructor(records, kind, data) {
    super([], { present: data !== null });
    Object.assign(this, { records, kind, data });
    this.modifiers = kind.numbers ? new Modifiers(this) : null;
  }

  get entryName() {
    return this.data && entryName(this.kind, this.data.name);
  }

  get isOwn() {
    return Boolean(this.records.own.get(this.kind.name)?.includes(this.data));
  }

  /** As templates call it. */
  get written_name() {
    return this.get("name");
  }

  get campaign() {
    return this.kind.name === "campaign" ? this : this.records.campaign;
  }

  get(name) {
    if (this.values.has(name)) return this.values.get(name);
    const { modifiers, kind } = this;
    const isModified = modifiers && (kind.derived.has(name) || kind.numbers.includes(name));
    if (!isModified) this.values.set(name, null);
    return this.values.set(name, isModified ? modifiers.value(name, () => (kind.numbers.includes(name) ? this.unmodified(name) : this.#workedOut(name))) : this.#workedOut(name)).get(name);
  }

  unmodified(name) {
    if (!this.kind.numbers?.includes(name)) return this.get(name);
    if (!this.#plain.has(name)) this.#plain.set(name, this.#workedOut(name));
    return this.#plain.get(name);
  }

  forget(names) {
    for (const name of names) this.values.delete(name);
    [this.#plain, this.#holdings] = [new Map(), null];
  }

  /** An entry as this one holds it. `value` is what it has under the entry's name. */
  hold(entry, state, value = null) {
    if (!entry || !(state.length || entry.kind.holders.includes(this.kind.name))) return entry;
    return new Held(entry, this, value === null ? state : [["value", value]]);
  }

  /** The rules that it carries for a kind of holder. A player's own entry has none. */
  carried(holder = this.kind.holders[0]) {
    const rules = this.kind.rules.get(this.data?.name)?.get(holder);
    return rules && !this.isOwn ? rules : [];
  }

  /** Each entry that it holds, as `namedIn` gives it, with the field or the held list that is its `source`. */
  get holdings() {
    if (this.#holdings) return this.#holdings;
    const named = ownFields(this.kind)
      .filter(holdsEntries)
      .flatMap((source) => namedIn(source, this.get(source.name)).map((one) => ({ ...one, source })))
      .filter(({ one, field }) => one instanceof Record && holdsEntries(field));
    const had = new Set(named.map(({ one }) => one.data));
    const granted = [...this.kind.heldLists.values()].flatMap((source) =>
      (this.get(source.name) ?? [])
        .map((item) => ({ source, field: source, one: item.behind ?? item, path: [], value: null }))
        .filter(({ one }) => !had.has(one.data) && had.add(one.data)),
    );
    return (this.#holdings = [...granted, ...named]);
  }

  /** Its own, and those of what it holds. An entry counts once, unless its list `repeats`. */
  rules(type) {
    const others = this.holdings.filter(({ one }) => one.kind !== this.kind);
    const had = new Set(others.filter(({ field }) => field.state.size).map(({ one }) => one.data));
    const counts = ({ one, field }) => (field.state.size || field.repeats || !had.has(one.data)) && had.add(one.data);
    return [{ one: this }, ...others.filter(counts)].flatMap(({ one: held, source }) =>
      held.carried(this.kind.name).flatMap((clause) => (clause.settings.type === type ? { clause, held, source } : [])),
    );
  }

  /** That of one of its fields, if that needs no holder or has one. */
  formulaValue(name, holder) {
    const { formula } = this.carried(holder?.kind.name).find((rule) => rule.name === name)?.settings ?? {};
    return formula && (holder || !formula.names("field").length) ? (holder ?? this).value(formula, { this: this }) : null;
  }

  named(kind, name) {
    const data = this.records.find(kind, name);
    return data && this.records.of(kind, data);
  }

  /** Each time that a clause applies. */
  cases(clause, variables = {}) {
    const { each, when } = clause.settings;
    if (when && !clause.testsEach && !isTrue(this.value(when, variables))) return [];
    if (!each) return [new Case(this, clause, variables)];
    return (this.value(each, variables) ?? [])
      .filter((item) => item !== null)
      .map((item) => new Case(this, clause, { ...variables, [each.tree.value]: item }, item))
      .filter((one) => !clause.testsEach || isTrue(one.value("when")));
  }

  value(formula, variables = {}, none = "") {
    return this.run(formula, (frame) => evaluate(formula.tree, frame), variables, none);
  }

  /** The labels and numbers that a derived value adds up. */
  terms(clause, variables) {
    const { formula, terms } = clause.settings;
    if (formula) return this.run(formula, (frame) => formula.terms(frame), variables) ?? [];
    const cases = terms.flatMap((term) => this.cases(term, variables));
    return cases.map((one) => [one.label, one.value("formula")]).filter(([, n]) => n !== null);
  }

  run(formula, work, variables, none = "") {
    const { game, budget, failures } = this.records;
    try {
      return budget.steps < 0 ? null : work({ entry: this, variables, game, budget, none });
    } catch (error) {
      if (!(error instanceof EvaluationError)) throw error;
      failures.push({ record: this, formula: oneLine(formula.text), fault: error.message });
      return null;
    }
  }

  #workedOut(name) {
    const [kind, data] = [this.kind, this.records.dataOf(this)];
    const field = kind.fields.get(name);
    if (kind.derived.has(name)) return this.#derived(kind.derived.get(name));
    if (name === "campaign" && (!field || field.shared)) return this.campaign;
    if (kind.advancing.includes(name)) {
      return advanced(field, this.get("start").get(name), this.get("advances").get(name));
    }
    if (FORMULAS.includes(field?.type)) return this.formulaValue(name, kind.holders.includes(kind.name) ? this : null);
    if (field) return fieldValue(field, data, this);
    if (name === "start" && kind.advancing.length) {
      const start = (key) => [key, fieldValue(kind.fields.get(key), data, this)];
      return new Thing(kind.advancing.map(start));
    }
    if (name === "traits" && kind.advancing.length) return traits(this);
    if (name === "cast_only") return false;
    if (name === "unmodified") return new Thing([], { behind: { get: (key) => this.unmodified(key) } });
    if (name.startsWith("every ")) return this === this.campaign ? this.records.every(name.slice(6)) : this.campaign.get(name);
    return this.records.game.figures.includes(name) ? this.campaign.get(name) : null;
  }

  #derived(clause) {
    const cases = this.cases(clause);
    if (!clause.settings.each) {
      const value = cases.length ? this.#amount(clause, {}) : null;
      return clause.settings.held ? this.#granted(value) : value;
    }
    return cases.map(({ item, variables }) => {
      const name = asText(item);
      return new Item({ name, label: name, value: this.#amount(clause, variables), of: item });
    });
  }

  /** Each entry once, as this one holds it. */
  #granted(value) {
    const had = new Set();
    return [value].flat().flatMap((item) => {
      const entry = item?.behind ?? item;
      if (!(entry instanceof Record) || had.has(entry.data)) return [];
      had.add(entry.data);
      return item.behind ? new Item(Object.fromEntries(item.values), this.hold(entry, [], item.get("value"))) : this.hold(entry, []);
    });
  }

  #amount({ settings: { formula, terms } }, variables) {
    if (formula) return this.value(formula, variables);
    const cases = terms.flatMap((term) => this.cases(term, variables));
    return sum(cases.map((one) => one.value("formula") ?? 0n));
  }
}

/** An entry as its `holder` has it: with its own state, and its formulas worked out. */
class Held extends Record {
  constructor(entry, holder, state) {
    super(entry.records, entry.kind, entry.data);
    const own = state.filter(([name]) => !entry.kind.fields.has(name));
    this.values = new Map([...(entry.loose ? entry.values : []), ...own]);
    Object.assign(this, { loose: entry.loose ?? entry, holder, modifiers: entry.modifiers });
  }

  get(name) {
    const { holder, kind } = this;
    if (this.values.has(name)) return this.values.get(name);
    const isFormula = FORMULAS.includes(kind.fields.get(name)?.type) && holder.modifiers && holder.kind !== kind;
    if (!isFormula) return this.loose.get(name);
    return holder.modifiers.unlessCircular(`${this.entryName}.${name}`, () => this.formulaValue(name, holder));
  }
}

/** A clause as it applies to one entry, and to one `item` of its list if it has one. */
export class Case {
  constructor(record, clause, variables = {}, item = null) {
    Object.assign(this, { record, clause, variables, item });
  }

  value(key, more = {}, none = "") {
    const setting = this.clause.settings[key] ?? null;
    if (!(setting instanceof Formula)) return setting;
    return this.record.value(setting, { ...this.variables, ...more }, none);
  }

  text(key, usual = "", more = {}, none = "") {
    return key in this.clause.settings ? oneLine(asText(this.value(key, more, none))) : usual;
  }

  get label() {
    const own = asText(said(this.item instanceof Item ? this.item.get("label") : this.item));
    return this.text("label", own || labelFor(this.clause.name));
  }
}
