// Works formulas out for entries, as in games/records.py. One that fails gives none, and is noted.
import { evaluate } from "./evaluate.js";
import { advanced, fieldValue, traits } from "./fields.js";
import { Formula } from "./formula.js";
import { EvaluationError } from "./functions.js";
import { labelFor } from "./game-words.js";
import { fold, oneLine } from "./names.js";
import { sum } from "./numbers.js";
import { entryName, said } from "./printing.js";
import { asText, isTrue, Item, Thing } from "./values.js";

// Sums are worked through again to be shown, so this is more than `check` allows.
const STEPS = 2_000_000;

/** The game's entries and those that a player wrote, as they stand in one campaign. */
export class Records {
  #made = new Map();
  failures = [];
  budget = { steps: STEPS };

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

  of(kindName, data) {
    if (!this.#made.has(data)) {
      this.#made.set(data, new Record(this, this.game.kinds.get(kindName), data));
    }
    return this.#made.get(data);
  }
}

/** An entry's fields and derived values, each worked out when it is first asked for. */
export class Record extends Thing {
  constructor(records, kind, data) {
    super([], { present: data !== null });
    Object.assign(this, { records, kind, data });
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
    if (!this.values.has(name)) {
      this.values.set(name, null);
      this.values.set(name, this.#workedOut(name));
    }
    return this.values.get(name);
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
    const { kind, data } = this;
    const field = kind.fields.get(name);
    if (kind.derived.has(name)) return this.#derived(kind.derived.get(name));
    if (name === "campaign" && (!field || field.shared)) return this.campaign;
    if (kind.advancing.includes(name)) {
      return advanced(field, this.get("start").get(name), this.get("advances").get(name));
    }
    if (field) return fieldValue(field, data, this);
    if (name === "start" && kind.advancing.length) {
      const start = (key) => [key, fieldValue(kind.fields.get(key), data, this)];
      return new Thing(kind.advancing.map(start));
    }
    if (name === "traits" && kind.advancing.length) return traits(this);
    if (name === "cast_only") return false;
    return this.records.game.figures.includes(name) ? this.campaign.get(name) : null;
  }

  #derived(clause) {
    const cases = this.cases(clause);
    if (!clause.settings.each) return cases.length ? this.#amount(clause, {}) : null;
    return cases.map(({ item, variables }) => {
      const name = asText(item);
      return new Item({ name, label: name, value: this.#amount(clause, variables) });
    });
  }

  #amount({ settings: { formula, terms } }, variables) {
    if (formula) return this.value(formula, variables);
    const cases = terms.flatMap((term) => this.cases(term, variables));
    return sum(cases.map((one) => one.value("formula") ?? 0n));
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
