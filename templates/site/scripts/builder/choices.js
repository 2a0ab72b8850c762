// What a character may choose, and has still to, as in games/choices.py.
import { evaluate } from "./evaluate.js";
import { choosing, fieldValue, holdsEntries, keyItem, namedIn, partsOf } from "./fields.js";
import { Formula, walk } from "./formula.js";
import { wordFor } from "./game-words.js";
import { listing, oneLine } from "./names.js";
import { floor } from "./numbers.js";
import { Case } from "./records.js";
import { asText, identity, isTrue, Thing } from "./values.js";

const [MOST_OFFERS, MOST_LISTED] = [200, 12];
const indexes = new WeakMap();

/** A field that names entries or choices. Its `picks` are matched to its `offers` so that the most fit. */
export class Choice {
  #allowed = null;

  /** The identities of what its holder has `besides`. Known once `allowed` is. */
  had = new Map();

  constructor(record, field, picks = []) {
    Object.assign(this, { record, field, picks });
    this.isCounted = Boolean(field.limit?.settings.choose);
    this.offers = this.isCounted ? this.#offers() : [];
    this.inOrder = this.offers.toSorted((one, other) => one.options.size - other.options.size);
    this.unfit = this.#unplaced();
  }

  /** What its own `from` lets it have, by their identities. */
  get allowed() {
    if (this.#allowed) return this.#allowed;
    const [{ record, field }, { kind, choices }] = [this, choosing(this.field)];
    const all = kind ? record.get(`every ${kind}`) : choices;
    if (!indexes.has(all)) indexes.set(all, new Map(all.map((one) => [identity(one), one])));
    this.#allowed = indexes.get(all);
    if (field.limit?.settings.besides) this.had = this.#options(new Case(record, field.limit), "besides");
    if (field.limit?.settings.from) this.#allowed = this.#options(new Case(record, field.limit));
    if (this.had.size) this.#allowed = new Map([...this.#allowed].filter(([key]) => !this.had.has(key)));
    return this.#allowed;
  }

  /** Those with room, each with how many are `left`, and what there is `toTake`. */
  get openOffers() {
    return this.inOrder
      .filter(({ count, taken }) => taken.length < count)
      .map((offer) => ({ offer, left: offer.count - offer.taken.length, toTake: this.toTake(offer.options.values()) }))
      .filter(({ toTake }) => toTake.length);
  }

  /** All that it could have, by their identities, if it gave up what it has. */
  get offered() {
    return this.isCounted ? new Map(this.offers.flatMap(({ options }) => [...options])) : this.allowed;
  }

  /** The identities of those for which there is room, once others have moved to other offers. */
  get addable() {
    if (!this.isCounted) return new Set(this.allowed.keys());
    const [found, full] = [new Set(), new Set(this.offers)];
    const hasRoom = ({ count, taken }) => taken.length < count || taken.some((key) => found.has(key));
    for (let offer; (offer = [...full].find(hasRoom)); full.delete(offer)) {
      for (const key of offer.options.keys()) found.add(key);
    }
    return found;
  }

  /** Those that it does not have yet, and whose requirements it meets. */
  toTake(options) {
    const had = new Set(this.picks.filter(({ one }) => !this.repeats(one)).map(({ one }) => identity(one)));
    return [...options].filter((one) => !had.has(identity(one)) && mayHold(this.record, this.field, one));
  }

  repeats(option) {
    return this.field.repeats_if ? isTrue(option.get(this.field.repeats_if)) : Boolean(this.field.repeats);
  }

  #options(applied, setting = "from") {
    const { kind } = choosing(this.field);
    const keyOf = (one) => identity(kind && typeof one === "string" ? this.record.named(kind, one) : one);
    const keys = [applied.value(setting)].flat().map(keyOf);
    return new Map(keys.filter((key) => this.allowed.has(key)).map((key) => [key, this.allowed.get(key)]));
  }

  #offers() {
    const { record, field } = this;
    const carried = record.rules("offers").filter(({ clause }) => clause.settings.field === field.name);
    const countOf = (applied) => ("count" in applied.clause.settings ? Number(floor(applied.value("count") ?? 0n)) : 1);
    return [...field.limit.settings.choose.map((clause) => ({ clause })), ...carried]
      .flatMap(({ clause, held }) => record.cases(clause, { this: held }).map((one) => [one, held, countOf(one)]))
      .filter(([, , count]) => count > 0)
      .slice(0, MOST_OFFERS)
      .map(([applied, held, count]) => ({
        label: applied.text("label", held?.entryName ?? ""),
        count: field.many || field.keys ? count : 1,
        options: applied.clause.settings.from ? this.#options(applied) : this.allowed,
        taken: [],
      }));
  }

  #unplaced() {
    const [tried, had] = [new Set(), new Set()];
    return this.picks.filter(({ one }) => {
      const key = identity(one);
      const isRepeat = had.has(key) && !this.repeats(one);
      had.add(key);
      if (!this.allowed.has(key) || (this.isCounted && isRepeat)) return true;
      if (!this.#place(key, tried)) return this.isCounted;
      tried.clear();
      return false;
    });
  }

  /** Puts a pick in an offer, moving others to make room if need be. */
  #place(key, tried) {
    const suited = this.inOrder.filter((offer) => !tried.has(offer) && offer.options.has(key));
    for (const offer of suited) tried.add(offer);
    const roomy = suited.find(({ count, taken }) => taken.length < count);
    if (roomy) return roomy.taken.push(key) > 0;
    return suited.some(({ taken }) => {
      const at = taken.findIndex((other) => this.#place(other, tried));
      if (at >= 0) taken[at] = key;
      return at >= 0;
    });
  }
}

/** As with a check, a test that gives none is not broken. */
function unmet(record, held, entry = record) {
  const isBroken = ({ settings: { type, formula } }) =>
    type === "requirement" && !isTrue(record.run(formula, (frame) => evaluate(formula.tree, { ...frame, entry }), { this: held }) ?? true);
  return held.carried(record.kind.name).filter(isBroken);
}

/** Each has the `path` at which it is `held`, and the `rule` that is broken. */
export function unmetRequirements(record) {
  const all = record.modifiers ? [{ one: record, path: [] }, ...record.holdings] : [];
  return all.flatMap(({ one: held, path }) => unmet(record, held).map((rule) => ({ held, path, rule })));
}

/** Whether it would meet an entry's requirements, with that in the field and no other change. */
export function mayHold(record, field, option) {
  if (typeof option === "string" || !holdsEntries(field) || !option.carried(record.kind.name).length) return true;
  const state = [...field.state].map(([name, one]) => [name, fieldValue(one, {}, record)]);
  const [held, { name, keys }] = [record.hold(option, state), field];
  const isOwn = record.kind.fields.get(name) === field && choosing(field) === (keys ?? field);
  const added = keys ? keyItem(field, option.get("name"), null, record) : held;
  const changed = isOwn ? [[name, field.many || keys ? [...record.get(name), added] : added]] : [];
  return !unmet(record, held, new Thing(changed, { behind: record })).length;
}

const limitedIn = (field) => [...(field.limit ? [field] : []), ...partsOf(field).flatMap(limitedIn)];

/** One for each field that has `from` or `choose`. */
export function choicesOf(record, tops = [...record.kind.fields.values()]) {
  return tops.flatMap((top) =>
    limitedIn(top).map((field) => {
      const isPick = (one) => one.field === field && one.isWritten && one.isKey === (choosing(field) === field.keys);
      return new Choice(record, field, namedIn(top, record.get(top.name)).filter(isPick));
    }),
  );
}

const optionText = (one) => (typeof one === "string" ? wordFor(one) : asText(one));
const listed = (options) => listing(options.map(optionText), "or", MOST_LISTED);

function whyNot(choice, { one }) {
  const words = { label: choice.field.label, name: choice.record.entryName, item: optionText(one) };
  if (choice.picks.filter((pick) => identity(pick.one) === identity(one)).length > 1 && !choice.repeats(one)) {
    return say("{label}: {item} can be chosen only once; remove one", words);
  }
  if (choice.had.has(identity(one))) return say("{label}: {name} has {item} already; remove it", words);
  if (choice.offered.has(identity(one))) return say("{label}: {item} is one more than {name} may choose; remove one", words);
  const options = listed(choice.toTake([...choice.addable].map((key) => choice.allowed.get(key))));
  return options
    ? say("{label}: {name} cannot choose {item}; choose {options}", { ...words, options })
    : say("{label}: {name} cannot choose {item}; remove it", words);
}

/** The plainest numbers that a requirement compares, as in "charisma is 12". */
function figuresIn(record, { tree: whole, text }, held) {
  const numbers = walk(whole).flatMap(({ op, parts }) => (op === "given" && parts[1].value === 0n ? parts[0] : []));
  const plain = numbers.filter((tree) => walk(tree).every(({ op }) => op !== "given" && op !== "variable"));
  const named = new Map(plain.map((tree) => [oneLine([...text].slice(tree.start, tree.end).join("")), tree]));
  const valueOf = (tree) => asText(record.value(new Formula(tree, text), { this: held }) ?? 0n);
  return [...named].map(([figure, tree]) => say("{figure} is {value}", { figure, value: valueOf(tree) }));
}

export function choiceProblems(record, choices) {
  const name = record.entryName;
  const severity = record.data?.as_played === true ? "warning" : "error";
  const required = ({ held, path, rule }) => {
    const words = { name, item: held.entryName, test: oneLine(rule.settings.formula.text) };
    const figures = listing(figuresIn(record, rule.settings.formula, held), "and");
    const [message, brief] = [words.test, held.get(rule.name) ?? words.test].map(
      (test) => say("{name} cannot have {item}, which requires {test}", { ...words, test }) + (figures && `; ${figures}`),
    );
    return { code: "unmet-requirement", severity, at: path, about: held.entryName, message, brief };
  };
  const ofChoice = (choice) => [
    ...choice.unfit.map((pick) => ({
      code: "not-offered",
      severity,
      at: pick.path,
      about: optionText(pick.one),
      message: whyNot(choice, pick),
    })),
    ...choice.openOffers.map(({ offer, left, toTake }) => {
      const label = choice.field.label + (offer.label && ` (${offer.label})`);
      const words = { label, name, count: left, options: listed(toTake) };
      const message = say("{label}: {name} has {count} still to choose, from {options}", words);
      const brief = say("{label}: {count} to choose", words);
      return { code: "still-to-choose", severity: "warning", at: [choice.field.name], message, brief, offer };
    }),
  ];
  return [...unmetRequirements(record).map(required), ...choices.flatMap(ofChoice)];
}
