// Makes up a character: a random one, changed a step at a time until it breaks no rule.
import { evaluate } from "./evaluate.js";
import { holdsNumbers, ownFields, written } from "./fields.js";
import { firstNumber, hinted, hintFor, samples, usualNames } from "./hints.js";
import { brokenChecks, judgeEntry } from "./judge.js";
import { fold } from "./names.js";
import { approximate, isNumeric } from "./numbers.js";
import { Records } from "./records.js";
import { bounds, mostItems } from "./shape.js";
import { fieldSlot, slotAt, wholeSlot } from "./slots.js";
import { recordingFields } from "./stats.js";
import { isTrue } from "./values.js";

const [ATTEMPTS, STEPS, MOST_OPENING, FEW_KEYS] = [8, 400, 3, 8];
const ENOUGH_TO_COPY = 4;
const WEIGHTS = { unfit: 1000, error: 3, warning: 2 };

/** `random` gives numbers from 0 up to 1. If no legal character turns up, this is the nearest. */
export function surprise(game, campaign, random = Math.random) {
  let best = { cost: Infinity };
  // A game may have a warning that nobody can avoid, so those are not chased for long.
  for (
    let attempt = 0;
    attempt < (best.isLegal ? ATTEMPTS / 4 : ATTEMPTS) && best.cost;
    attempt++
  ) {
    const drafter = new Drafter(game, campaign, random);
    let now = drafter.judged(drafter.opening());
    for (let step = 0; step < STEPS && now.cost; step++) {
      const next = drafter.judged(drafter.changed(now));
      if (next.cost <= now.cost) now = next;
      if (now.isLegal === best.isLegal ? now.cost < best.cost : !best.isLegal) best = now;
    }
    if (!now.cost) best = now;
  }
  return best.data;
}

/** How far a test is from being false. */
function distance(tree, frame) {
  if (!isTrue(evaluate(tree, frame))) return 0;
  if (tree.op === "and" || tree.op === "or") {
    const [one, other] = tree.parts.map((side) => distance(side, frame));
    return tree.op === "or" ? one + other : Math.max(one, other);
  }
  if (!["<", "<=", ">", ">=", "!="].includes(tree.op)) return 0.5;
  const sides = tree.parts.map((side) => evaluate(side, frame));
  return sides.every(isNumeric) ? Math.abs(approximate(sides[0]) - approximate(sides[1])) : 0.5;
}

function costOf({ severity, clause: { settings }, applied: { record, variables } }) {
  const test = settings[severity];
  const tree =
    test.tree.op === "constant" && settings.each ? settings.each.tree.parts[1] : test.tree;
  return WEIGHTS[severity] * (1 + record.run(test, (frame) => distance(tree, frame), variables));
}

class Drafter {
  constructor(game, campaign, random) {
    Object.assign(this, { game, campaign, random, records: new Records(game, campaign) });
    this.steps = this.records.budget.steps;
    const recording = recordingFields(game.character);
    const fields = [...game.character.fields.values()].filter(
      ({ name }) => !recording.includes(name),
    );
    this.places = fields.flatMap((field) => this.#places(field, [field.name]));
  }

  /** The fields to fill: those that must be, that the game hints at, or that characters mostly have. */
  #places(field, path) {
    const { draft, entries } = this.game.character;
    if (field.generated || (field.shared && ["name", "campaign"].includes(field.name))) return [];
    if (field.fields.size && !field.many && !field.keys) {
      return [...field.fields.values()].flatMap((one) => this.#places(one, [...path, one.name]));
    }
    const having = [...entries.values()].filter((data) => path.reduce(written, data) !== null);
    const isUsual = entries.size
      ? having.length * 2 >= entries.size
      : !draft.length && !field.format;
    const isOpen = holdsNumbers(field) || (field.default === undefined && field.type !== "boolean");
    const isGuessed = !field.shared && isOpen && (isUsual || field.kind || field.keys?.kind);
    const hint = hintFor(this.game, path);
    return hint || field.required || isGuessed ? [{ field, path, hint }] : [];
  }

  judged(typed) {
    const { records } = this;
    [records.budget.steps, records.failures.length] = [this.steps, 0];
    const { data, record, unfit } = judgeEntry(records, this.game.character, typed);
    const broken = brokenChecks(record);
    for (const name of record.kind.derived.keys()) record.get(name);
    const faults = unfit.length + records.failures.length;
    const cost = broken.reduce((all, one) => all + costOf(one), faults * WEIGHTS.unfit);
    return {
      data,
      record,
      cost,
      isLegal: !faults && broken.every((one) => one.severity !== "error"),
    };
  }

  opening() {
    const { settings, twists } = this.game.drafting;
    const tags = this.records.campaign.get("tags").map(fold);
    const setting =
      settings.find((one) => one.tags.some((tag) => tags.includes(tag))) ?? settings.at(-1);
    const names = setting.given.flatMap((first) =>
      setting.family.map((last) => `${first} ${last}`),
    );
    const data = {
      name: this.#any(names.filter((name) => !this.game.character.typed.has(fold(name)))),
      campaign: this.campaign,
      // The twists are in English only.
      concept: spoken.isEnglish ? `Someone ${this.#any(twists)}` : null,
    };
    for (const place of this.places) this.#fill(data, place);
    return data;
  }

  changed({ data: before, record }) {
    const data = structuredClone(before);
    for (let changes = this.#any([1, 1, 2]); changes && this.places.length; changes--) {
      this.#change(data, this.#any(this.places), record);
    }
    return data;
  }

  #any(items) {
    return items[Math.floor(this.random() * items.length)] ?? null;
  }

  #shuffled(items) {
    return items
      .map((item) => [this.random(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  }

  /** A place, with the slot that holds it and all that its hint says for this character. */
  #opened(data, { field, path, hint }, record) {
    const count = (formula) => (formula ? record.value(formula) : null);
    const [fewest, most] = [hint?.fewest, hint?.most]
      .map(count)
      .map((n) => (n === null ? n : approximate(n)));
    const whole = wholeSlot(data, () => {});
    return {
      field,
      path,
      record,
      slot: slotAt(whole, path),
      dealtTo: hint?.fields.map((one) => slotAt(whole, one.split("."))),
      values: hinted(record, hint?.values, field),
      names: hinted(record, hint?.names, field.keys),
      deal: hinted(record, hint?.deal, field, true),
      fewest: Math.max(fewest ?? 0, field.fewest ?? Number(Boolean(field.required))),
      most: Math.min(most ?? Infinity, mostItems(field)),
    };
  }

  #fill(data, closed) {
    const { record } = judgeEntry(this.records, this.game.character, data);
    const place = this.#opened(data, closed, record);
    const { field, slot, deal, fewest, most } = place;
    if (deal) {
      const [values, names] = [
        this.#shuffled(deal),
        field.keys && this.#shuffled(this.#names(place)),
      ];
      if (names) slot.set(names.slice(0, values.length).map((name, at) => [name, values[at]]));
      else place.dealtTo.forEach((one, at) => one.set(values[at] ?? null));
    } else if (field.many || field.keys) {
      const offered = field.keys && (place.names ?? field.keys.choices).length;
      const usual = this.#any(samples(this.game, field, place.path))?.length;
      const some =
        offered && offered <= FEW_KEYS
          ? offered
          : (usual ?? Math.ceil(this.random() * MOST_OPENING));
      slot.set([]);
      for (let count = Math.max(fewest, Math.min(some, most)); count >= 1; count--)
        this.#add(place);
    } else {
      slot.set(this.#value(place));
    }
  }

  #change(data, closed, record) {
    const place = this.#opened(data, closed, record);
    const { field, slot } = place;
    if (place.deal || this.random() < 0.03) return this.#fill(data, closed);
    if (!field.many && !field.keys) return slot.set(this.#nudged(place, slot.get()));
    const [items, choice] = [slot.get() ?? [], this.random()];
    const at = Math.floor(this.random() * items.length);
    if (field.keys && items.length && choice < 0.8) {
      items[at][1] = this.#nudged(place, items[at][1]);
    } else if (this.random() < 0.5) {
      this.#add(place);
    } else {
      items.splice(at, 1);
      if (items.length < place.fewest || this.random() < 0.5) this.#add(place);
    }
  }

  #add(place) {
    const { field, slot } = place;
    const items = slot.get() ?? [];
    if (items.length >= place.most) return;
    const unused = (all) =>
      all.filter((one) => !items.some((item) => (field.keys ? item[0] : item) === one));
    const name = field.keys ? this.#any(unused(this.#names(place))) : "";
    const value =
      field.keys || field.fields.size ? this.#value(place) : this.#any(unused(this.#pool(place)));
    if (name !== null && value !== null) slot.set([...items, field.keys ? [name, value] : value]);
  }

  #names({ field, names, record, path }) {
    if (names?.length) return names;
    if (field.keys.kind || field.keys.choices.length) return this.#listed(field.keys);
    const usual = usualNames(record, field, path);
    if (usual.length > 1 || !field.required) return usual;
    // The callings are in English only.
    return spoken.isEnglish ? this.game.drafting.callings : [usual[0] ?? field.label];
  }

  /** The project's own entries come before the built-in ones, if it has a fair number. */
  #listed({ kind, choices, implied }) {
    if (!kind) return choices;
    const names = [...this.game.kinds.get(kind).entries.keys()];
    const own = names.slice(0, this.game.ownCounts[kind]);
    return (own.length >= FEW_KEYS ? own : names).filter(
      (name) => !implied.some(([id]) => id === name),
    );
  }

  #pool({ field, values, path }) {
    if (values) return values;
    if (field.kind || field.choices.length) return this.#listed(field);
    if (field.type === "boolean") return [false];
    const all = samples(this.game, field, path).flat(field.many || field.keys ? 1 : 0);
    const seen = field.keys ? all.map(([, value]) => value) : all;
    // A number that only one or two characters have would make every surprise their twin.
    if (seen.length >= (holdsNumbers(field) ? ENOUGH_TO_COPY : 1)) return seen;
    if (!holdsNumbers(field)) return field.required ? [field.label] : [];
    const [{ low, high }, first] = [bounds(field), firstNumber(field)];
    const usual = high - low <= 100 ? Math.round((low + high) / 2) : first + 1;
    const middle = field.scale ? usual : (this.#any(seen) ?? usual);
    return [-1, 0, 0, 1].map((step) => Math.max(low, Math.min(middle + step, high)));
  }

  #value(place) {
    if (!place.field.fields.size) return this.#any(this.#pool(place));
    const group = wholeSlot({}, () => {});
    for (const field of ownFields(place.field).filter((one) => !one.many && !one.keys)) {
      fieldSlot(group, field.name).set(this.#value({ field, path: [...place.path, field.name] }));
    }
    return group.get();
  }

  #nudged(place, value) {
    if (typeof value !== "number" || place.values?.length) return this.#value(place);
    const { low, high } = bounds(place.field);
    return Math.max(low, Math.min(value + this.#any([-1, 1]), high));
  }
}
