// Takes one step of the plan: rolls, deals or chooses, as in games/drafting/choosing.py.
import { holdsNumbers, isScore, isSingle } from "./fields.js";
import { Formula } from "./formula.js";
import { fold } from "./names.js";
import { approximate, isNumeric } from "./numbers.js";
import { Part } from "./part.js";
import { shuffled, sortedBy, upTo } from "./seat.js";
import { bounds } from "./shape.js";
import { asText, isTrue, Item, Lookup, Thing } from "./values.js";

const [FEW_NAMES, FAVOUR, MOST_THROWS, MOST_DEALT, UNSUITED] = [8, 1.5, 50, 50, 3];

export const isTaken = (game, name) => [...game.kinds.values()].some((kind) => kind.typed.has(fold(name)));

/** To a deal, names with numbers are values, each with how many times it is dealt. */
export function listed(choices, field, record, isDeal = false) {
  if (!(choices instanceof Formula)) return choices;
  const found = record.value(choices);
  const times = (item) =>
    isDeal && (item instanceof Item || found instanceof Lookup) ? Math.min(Number(item.get("value")), MOST_DEALT) : 1;
  return (found instanceof Lookup ? found.items : [found].flat())
    .flatMap((item) => upTo(times(item)).map(() => asHeld(item, field, record)))
    .filter((value) => value !== null);
}

/** As a draft would have it; null if the field could not hold it. */
function asHeld(given, field, record) {
  const value = given instanceof Thing ? given.get("name") : given;
  if (value === null || field.type === "boolean") return value === null ? null : isTrue(value);
  const text = asText(value).trim();
  const isIt = (name) => fold(name) === fold(text);
  if (field.choices.length) return field.choices.find(isIt) ?? null;
  if (field.kind) return record.records.find(field.kind, text)?.name ?? null;
  if (!holdsNumbers(field)) return text || null;
  const [step, { low, high }] = [field.scale?.names.findIndex(isIt) ?? -1, bounds(field)];
  const figure = step >= 0 ? field.scale.lowest + step : /^[-+]?\d+$/.test(text) ? Number(text) : NaN;
  const exact = isNumeric(value) ? approximate(value) : figure;
  const number = field.type === "number" ? exact : Math.floor(exact);
  return low <= number && number <= high ? number : null;
}

/** What the field cannot hold is rolled again, and for a while, so is what is unwanted. */
function rolled({ roll, field }, record, random, isUnwanted) {
  let found = null;
  for (let throws = 0; throws < MOST_THROWS; throws++) {
    const { tables } = record.records.game.plan;
    const result = roll.dice ? `${throwDice(roll.dice, random).total}` : rollOnTable(tables, roll.table, random).text;
    const value = asHeld(result, field, record);
    found = value ?? found;
    if (value !== null && !isUnwanted(value)) break;
  }
  return found;
}

/** A value for each of `names`; or for a plain list, as many items. */
function rolledFor(step, names, record, random) {
  const [{ field }, held] = [step, []];
  const isTwice = (value) => field.many && !field.repeats && held.some(([had]) => fold(`${had}`) === fold(`${value}`));
  const isUnwanted = step.top === "name" ? (name) => isTaken(record.records.game, name) : isTwice;
  for (const name of names) {
    const value = rolled(step, record, random, isUnwanted);
    if (value !== null && !isTwice(value)) held.push(field.many ? [value, null] : [name, value]);
  }
  return held;
}

/** A new value for a field that is rolled, as in a character who has the field's value `now`. */
export function rolledAgain(step, now, record) {
  const { field, fields } = step;
  const own = field.keys ? now?.map(([name]) => name) : field.many ? now : fields;
  const names = own?.length ? own : field.keys ? listed(step.names ?? [], field.keys, record) : fields;
  const part = new Part({ step, values: [], held: rolledFor(step, names, record, Math.random) });
  return part.written()[0]?.[1] ?? now;
}

export class Chooser {
  /** It has the `game`, the campaign's `ranks`, a `seat`, the made-up `words`, and `random`. */
  constructor(parts) {
    Object.assign(this, parts);
  }

  /** `record` is the character so far. */
  part(step, record) {
    const [{ field }, { random }] = [step, this];
    let [names, values] = [step.fields, this.#values(step, record)];
    if (field.keys) names = this.#names(step, record);
    else if (field.many && !step.roll) [names, values] = [values, [null]];
    if (!names.length) names = step.standIns;
    const counts = this.#counts(step, record, names, values);
    const isOpen = field.keys && !field.keys.kind && !step.madeUp && !step.standIns.length;
    if (isOpen && counts[1] < names.length) names = shuffled(names, random);
    const part = new Part({ step, names, values, aim: this.#aim(step, record, values), counts, held: [] });
    const repeats = field.many && names.length && (step.roll || !field.kind || field.repeats);
    const chosen = repeats ? upTo(counts[1]).map((at) => names[at % names.length]) : names.slice(0, counts[1]);
    if (step.roll) part.held = rolledFor(step, chosen, record, random);
    else if (step.deal) {
      const dealt = shuffled(values, random);
      part.held = chosen.slice(0, dealt.length).map((name, at) => [name, dealt[at]]);
    } else if (step.isSpare) {
      if (isSingle(field) && values.includes(field.default)) part.held = [[names[0], field.default]];
    } else if (values.length) part.held = part.led(chosen.map((name) => [name, part.firstValue(random)]));
    return part;
  }

  #values(step, record) {
    const { field, numbers } = step;
    if (step.roll) return [];
    if (step.deal) return listed(step.deal, field, record, true);
    if (numbers && !step.values) {
      const all = upTo(numbers[2] + 1, numbers[0]);
      return field.many ? shuffled(all, this.random) : all;
    }
    let values = field.keys ? null : this.words[step.madeUp];
    if (!values && step.values) {
      values = listed(step.values, field, record);
      if (isScore(field)) return sortedBy([...new Set(values)], Number);
      values = this.seat.inTurn(values);
    }
    values ??= this.#stock(field);
    return step.top === "name" ? sortedBy(values, (name) => isTaken(this.game, name)) : values;
  }

  #names({ field: { keys }, madeUp, names }, record) {
    if (madeUp) return this.words[madeUp] ?? [];
    if (!names) return this.#stock(keys);
    const different = [...new Map(listed(names, keys, record).map((name) => [fold(name), name])).values()];
    return keys.kind ? this.seat.inTurn(different) : different;
  }

  /** What does not suit the campaign is reached only when the rest has run out. */
  #stock({ kind, implied }) {
    const names = [...this.game.kinds.get(kind).entries.keys()];
    const pile = (rank) =>
      names.filter((name, at) => Number(this.ranks[kind][at]) === rank && !implied.some(([id]) => id === name));
    return [...this.seat.inTurn(...upTo(UNSUITED).map(pile)), ...this.seat.inTurn(pile(UNSUITED))];
  }

  #counts(step, record, names, values) {
    const [{ field }, [needed, usual, limit]] = [step, step.counts];
    if (step.deal) return Array(3).fill(field.keys ? Math.min(values.length, limit) : limit);
    const [fewest, most] = [step.fewest, step.most].map((formula) => numberOf(formula, record));
    const onOffer = step.roll && field.many ? limit : values.length || step.roll ? names.length : 0;
    const high = Math.max(needed, Math.min(limit, onOffer, Math.floor(most ?? limit)));
    const isListed = field.keys && !field.keys.kind && (field.keys.choices.length || step.hasGivenNames);
    const takesAll = fewest === null && isListed && isScore(field) && names.length <= FEW_NAMES;
    const isWhole = takesAll || (isSingle(field) && !step.isSpare);
    const low = isWhole ? high : Math.min(high, Math.max(needed, Math.ceil(fewest ?? 0), step.roll ? 1 : 0));
    return [low, Math.min(high, Math.max(low, usual)), high];
  }

  #aim(step, record, values) {
    if (!isScore(step.field) || !values.length) return 0;
    if (!step.usual) return step.values ? (values.length - 1) / 2 : step.numbers[1] - step.numbers[0];
    const aim = (numberOf(step.usual, record) ?? 0) + (this.words.favours?.includes(step.top) ? FAVOUR : 0);
    const [place] = sortedBy(upTo(values.length), (at) => Math.abs(values[at] - aim));
    return place + Math.max(-0.5, Math.min(aim - values[place], 0.5));
  }
}

function numberOf(formula, record) {
  const value = formula ? record.value(formula) : null;
  return value === null ? null : approximate(value);
}
