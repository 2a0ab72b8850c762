// Takes one step of the plan: rolls, deals or chooses, as in games/drafting/choosing.py.
import { Choice, choicesOf } from "./choices.js";
import { choosing, holdsNumbers, isScore, isSingle } from "./fields.js";
import { Formula } from "./formula.js";
import { fold } from "./names.js";
import { approximate, isNumeric } from "./numbers.js";
import { Part } from "./part.js";
import { bounds } from "./shape.js";
import { asText, identity, isTrue, Item, Lookup, Thing } from "./values.js";

const [FAVOUR, SPREAD, MOST_THROWS, MOST_DEALT, STAND_INS, TRIES, MOST_WAYS] = [1.5, 2.2, 50, 50, 12, 8, 12];
const CALL = /(?<!\\)\{ ?roll ?:([^{}]{0,300})\}/gi;

const upTo = (end, start = 0) => Array.from({ length: end - start }, (_, at) => start + at);
export const sortedBy = (things, key) =>
  things
    .map((one) => [key(one), one])
    .sort(([a], [b]) => a - b)
    .map(([, one]) => one);
export const shuffled = (things, random) => sortedBy(things, () => random());
export const isTaken = (game, name) => [...game.kinds.values()].some((kind) => kind.typed.has(fold(name)));

/** To a deal, names with numbers are values, each with how many times it is dealt. */
export function listed(choices, field, record, random = Math.random, isDeal = false) {
  const result = (_, name) => thrown(name.trim().replace(/\s+/g, " ").replace(/^\[\[|\]\]$/g, ""), record, random);
  const filled = (one) => (typeof one === "string" ? one.replace(CALL, result) : one);
  if (!(choices instanceof Formula)) return choices?.map(filled);
  const found = record.value(choices);
  const times = (item) =>
    isDeal && (item instanceof Item || found instanceof Lookup) ? Math.min(Number(item.get("value")), MOST_DEALT) : 1;
  return (found instanceof Lookup ? found.items : [found].flat())
    .flatMap((item) => upTo(times(item)).map(() => asHeld(filled(item), field, record)))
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

/** A result of these dice, or of the table of this name. */
function thrown(name, { records: { game } }, random) {
  const { dice, table } = new Map(game.plan.rolls).get(name) ?? {};
  return dice ? `${throwDice(dice, random).total}` : table ? rollOnTable(game.plan.tables, table, random).text : "";
}

const rollOf = (step, record) => (step.roll_from ? asText(record.value(step.roll_from)) : step.roll);

/** A result is rolled again if the field cannot hold it, or for a while, if it is taken. */
function rolled(step, names, record, random) {
  const [{ field, top }, { game }, roll, held] = [step, record.records, rollOf(step, record), []];
  const isHeld = (value) => field.many && !field.repeats && held.some(([had]) => fold(`${had}`) === fold(`${value}`));
  const isNew = (value) => value !== null && !(top === "name" ? isTaken(game, value) : isHeld(value));
  for (const name of names) {
    let value = null;
    for (let throws = 0; throws < MOST_THROWS && !isNew(value); throws++) {
      value = asHeld(thrown(roll, record, random), field, record);
    }
    if (isNew(value) || (value !== null && !field.many)) held.push(field.many ? [value, null] : [name, value]);
  }
  return held;
}

/** A new value for a field. One that is rolled keeps the names or the number of items that it has `now`. */
export function rolledAgain(step, now, record) {
  if (!step.roll) {
    const given = { record, random: Math.random, words: {} };
    const values = upTo(TRIES).map(() => takeStep({ ...step, is_spare: false }, given).written()[0]?.[1] ?? now);
    return values.find((value) => `${value}` !== `${now}`) ?? now;
  }
  const { keys, many } = step.field;
  const usual = keys ? listed(step.names ?? [], keys, record) : step.fields;
  const names = (keys || many) && now?.length ? now.map((one) => (keys ? one[0] : one)) : usual;
  return new Part({ step, values: [], held: rolled(step, names, record, Math.random) }).written()[0]?.[1] ?? now;
}

/** `given` has the `record` so far, and what Python's Chooser has. */
export function takeStep(step, given) {
  const [{ field }, { record, random }] = [step, given];
  if (step.is_counted) {
    const values = field.keys ? valuesOf(step, given) : [null];
    return new Part({ step, names: step.fields, values, aim: aimOf(step, values, given), counts: [0, 0, 0], held: [] });
  }
  let [names, values] = [step.fields, step.roll ? [] : valuesOf(step, given)];
  if (field.keys) names = options(step, step.names, field.keys, given);
  else if (field.many && !step.roll) [names, values] = [values, [null]];
  if (!field.many && choosing(field) !== field.keys) values = allowed(field, values, record);
  else if (!(step.roll && field.many)) names = allowed(field, names, record);
  const isBlank = step.roll && !rollOf(step, record);
  const counts = isBlank ? Array(3).fill(step.counts[0]) : countsOf(step, record, names.length, values.length);
  if (step.names && !field.keys.kind && !step.made_up && counts[1] < names.length) names = shuffled(names, random);
  const part = new Part({ step, names, values, aim: aimOf(step, values, given), counts });
  const repeats = field.many && names.length && (step.roll || !field.kind || field.repeats);
  const chosen = repeats ? upTo(counts[1]).map((at) => names[at % names.length]) : names.slice(0, counts[1]);
  if (step.roll) return part.holding(rolled(step, chosen, record, random));
  if (step.deal) {
    const dealt = shuffled(values, random).slice(0, chosen.length);
    return part.holding(dealt.map((value, at) => [chosen[at], value]));
  }
  if (step.is_spare || !values.length) {
    return part.holding(isSingle(field) && values.includes(field.default) ? [[names[0], field.default]] : []);
  }
  const number = () => part.near(part.aim + (random() - random()) * SPREAD * part.stride);
  const other = () => values[field.keys ? Math.floor(random() * values.length) : 0];
  return part.holding(chosen.map((name) => [name, part.isRanked ? number() : other()]));
}

/** Less those that its `from` or their requirements rule out. */
function allowed(field, all, record) {
  if (!field.limit && !(choosing(field).kind && record.modifiers)) return all;
  const choice = new Choice(record, field);
  const keys = new Set(choice.toTake(choice.allowed.values()).map(identity));
  return all.filter((one) => keys.has(identity(one)));
}

/** Ways to take more of what its field is offered, the best first. They end at any pick that may change the rest. */
export function fuller(part, record, random) {
  const [{ step }, { field }] = [part, part.step];
  const [[choice], nameOf] = [choicesOf(record, [field]), (one) => (typeof one === "string" ? one : one.get("name"))];
  const offers = choice.openOffers;
  if (!offers.length) return [];
  const [preferred, usual] = [step.prefer, field.keys ? step.names : step.values].map((one) =>
    listed(one ?? [], choosing(field), record, random),
  );
  const [wanted, picks, others] = [[...preferred, ...shuffled(usual, random)], choice.picks.map(({ one }) => nameOf(one)), new Set()];
  for (const name of picks) if (wanted.includes(name)) wanted.splice(wanted.indexOf(name), 1);
  for (const { left, toTake } of offers) {
    const known = new Map(toTake.map((one) => [nameOf(one), one]));
    for (const name of known.keys()) others.add(name);
    const order = new Set([...wanted.filter((name) => known.has(name)), ...shuffled([...known.keys()], random)]);
    const fresh = [...order].filter((name) => field.repeats || !picks.includes(name));
    for (const [at, name] of fresh.slice(0, left).entries()) {
      if (field.repeats || known.get(name).carried?.().length) {
        return fresh.slice(at, at + MOST_WAYS).map((one) => part.picking([...picks, one], [...others]));
      }
      picks.push(name);
    }
  }
  return picks.length > choice.picks.length ? [part.picking(picks, [...others])] : [];
}

function valuesOf(step, given) {
  const [{ field, numbers }, { record, random }] = [step, given];
  if (step.deal) return listed(step.deal, field, record, random, true);
  if (numbers && !step.values) return upTo(numbers[2] + 1, numbers[0]);
  if (isScore(field)) return sortedBy([...new Set(listed(step.values, field, record, random))], Number);
  const values = options(step, step.values, field, given);
  return sortedBy(values, (one) => step.top === "name" && isTaken(record.records.game, one));
}

/** Its names or its values, in the order to take them. */
function options(step, choices, field, { stock, words, random, record, isLenient }) {
  const isMadeUp = step.made_up && field === (step.field.keys ?? step.field);
  if (isMadeUp && (words[step.made_up] || !step.counts[0])) return words[step.made_up] ?? [];
  if (choices && !(isMadeUp && step.field.keys)) {
    const all = listed(choices, field, record, random);
    if (field === step.field || field.kind) return shuffled(all, random);
    return [...new Map(all.map((one) => [fold(one), one])).values()];
  }
  if (!field.kind) return upTo(STAND_INS).map((number) => `${step.field.label} ${number + 1}`);
  const names = [...record.records.game.kinds.get(field.kind).entries.keys()];
  const pile = (rank) =>
    names.filter((name, at) => stock[field.kind][at] === rank && !field.implied.some(([id]) => id === name));
  const suited = [0, 1].flatMap((rank) => shuffled(pile(rank), random));
  const isEnough = suited.length >= Math.max(1, numberOf(step.fewest, record)) && !isLenient;
  return isEnough ? suited : [...suited, ...shuffled(pile(2), random)];
}

function numberOf(formula, record) {
  const value = formula && record.value(formula);
  return value === null ? null : approximate(value);
}

function countsOf(step, record, names, values) {
  const [{ field }, [needed, usual, limit]] = [step, step.counts];
  if (step.deal) return Array(3).fill(field.keys ? Math.min(values, limit) : limit);
  const onOffer = step.roll && field.many ? limit : values || step.roll ? names : 0;
  const high = Math.max(needed, Math.min(limit, onOffer, Math.floor(numberOf(step.most, record) ?? limit)));
  const isWanted = (isSingle(field) && !step.is_spare) || Boolean(step.roll);
  const low = Math.min(high, Math.max(needed, Math.ceil(numberOf(step.fewest, record)), isWanted));
  return [low, Math.min(high, Math.max(low, usual)), high];
}

function aimOf(step, values, { record, words }) {
  if (!isScore(step.field) || !values.length) return 0;
  if (!step.usual) return step.values ? (values.length - 1) / 2 : step.numbers[1] - step.numbers[0];
  const aim = numberOf(step.usual, record) + (words.favours?.includes(step.top) ? FAVOUR : 0);
  const [place] = sortedBy(upTo(values.length), (at) => Math.abs(values[at] - aim));
  return place + Math.max(-0.5, Math.min(aim - values[place], 0.5));
}
