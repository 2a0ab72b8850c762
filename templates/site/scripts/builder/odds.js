// A character's odds, as tables: from the game's rolls, as in games/rolls/, or else looked up.
import { chanceOf, diceText, readDice, totals } from "./dice.js";
import { isScore } from "./fields.js";
import { Formula } from "./formula.js";
import { labelFor } from "./game-words.js";
import { withValue } from "./joining.js";
import { ceil, compare, floor, isNumber, isNumeric, percent, ratio } from "./numbers.js";
import { said } from "./printing.js";
import { Case } from "./records.js";
import { asText, isTrue, Thing } from "./values.js";

const [NOTHING, NONE, MOST_THRESHOLDS] = ["–", "\0", 8];

/** Each has a `title`, `columns`, `rows` and a `note`. */
export function oddsTables(record, isOnlyOfRolls = false) {
  const rolled = record.records.game.rolls.map((roll) => attempts(record, roll)).filter((made) => made.length);
  return [...(isOnlyOfRolls ? [] : lookedUp(record)), ...rolled.map(oddsTable)];
}

/** The odds that no formula can state come worked out, with a row for each value of a trait. */
function traitOdds({ records: { game }, campaign }) {
  return game.odds?.tables[game.odds.ofCampaign[campaign.get("name") ?? ""]];
}

function lookedUp(record) {
  const table = traitOdds(record);
  if (!table || (table.when && !isTrue(record.get(table.when)))) return [];
  const rows = table.traits
    .flatMap((name) => traitsAt(record, [name]))
    .filter(({ value }) => table.rows[value])
    .map(({ label, value }) => [`${label} ${value}`, ...table.rows[value]]);
  return rows.length ? [{ ...table, rows }] : [];
}

/** Those that the game's own roller rolls. */
export function rolledTraits(record) {
  const { are_rolled: areRolled, traits } = traitOdds(record) ?? {};
  const trait = (one) => ({
    group: one.get("field"),
    name: one.get("name"),
    label: one.get("label"),
    rank: one.get("value"),
    power: one.behind,
  });
  return areRolled
    ? record
        .get("traits")
        .map(trait)
        .filter(({ group }) => traits.includes(group))
    : [];
}

function traitsAt(record, path) {
  const value = path.reduce((thing, step) => thing?.get(step) ?? null, record);
  const field = path.reduce((outer, step) => outer?.fields.get(step), record.kind);
  if (Array.isArray(value)) {
    const trait = (item) => ({
      label: asText(said(item.get("label") || item.get("name"))),
      value: floor(item.get("value")),
      field: path[0],
      entry: item.behind?.get("name"),
    });
    return value.filter((item) => item.get("value") !== null).map(trait);
  }
  if (value instanceof Thing) {
    const parts = [...(field?.fields.values() ?? [])].filter((one) => isScore(one) || one.fields.size);
    return parts.flatMap((part) => traitsAt(record, [...path, part.name]));
  }
  const derived = path.length === 1 && record.kind.derived.get(path[0]);
  const label = field?.label ?? (derived ? new Case(record, derived).label : labelFor(path.at(-1)));
  return isNumeric(value) ? [{ label, value: floor(value), field: path[0] }] : [];
}

/** One for each of the character's traits. One whose dice have no value is left out. */
export function attempts(record, roll) {
  const made = (trait) =>
    record
      .cases(roll.clause, trait ? { value: trait.value } : {})
      .flatMap((applied) => attempt(applied, roll, trait) ?? []);
  if (!roll.use) return made(null);
  const traits = roll.traits.flatMap((path) => traitsAt(record, path));
  const untrained = new Case(record, roll.clause).value("untrained");
  if (untrained !== null) traits.push({ label: sayAs("skill or trait", "Any other"), value: floor(untrained) });
  return traits.flatMap(made);
}

function attempt(applied, roll, trait) {
  const text = diceWritten(applied);
  const dice = text && readDice(text);
  if (text && !dice) {
    applied.record.records.failures.push({ formula: text, fault: phrase("“{formula}” cannot be rolled") });
  }
  if (!dice) return null;
  const own = labelFor(roll.name.replaceAll("-", " "));
  const title = applied.item === null ? applied.text("label", own) : own;
  const label = trait?.label ?? (applied.item === null ? title : applied.label);
  let targets = roll.difficulties.flatMap((difficulty) => target(applied, roll, difficulty));
  if (roll.difficulties.length && !targets.length) return null;
  if (roll.use === "under" && !targets.length) targets = [{ name: "", number: Number(trait.value) }];
  const bonus = Number(floor(applied.value("bonus") ?? 0n));
  if (roll.use === "under") targets.forEach((one) => (one.number += bonus));
  else dice.modifier += bonus + (roll.use === "add" ? Number(trait.value) : 0);
  return { roll, title, label, trait, dice, targets };
}

/** Nothing, if a formula in them has no value. Fractions round down. */
function diceWritten({ record, clause, variables }) {
  const { tree, text: written } = clause.settings.dice;
  let text = tree.parts[0].value;
  for (let at = 1; at < tree.parts.length; at += 2) {
    const value = record.value(new Formula(tree.parts[at], written), variables, NONE);
    if (value === null || asText(value).includes(NONE)) return "";
    const part = isNumeric(value) ? String(floor(value)) : asText(value);
    const more = (part + tree.parts[at + 1].value).replace(/^-\d+(?=\s*d)/i, "0");
    text = withValue(text, tree.parts[at], more);
  }
  return text.trim();
}

const totalText = ({ scale }, total) => scale?.text(BigInt(total)) ?? String(total).replace("-", "−");

function target({ record, variables }, roll, [name, setting]) {
  const value = isNumber(setting) ? setting : record.value(setting, variables);
  if (value === null) return [];
  const number = Number(roll.use === "under" ? floor(value) : ceil(value));
  if (!isNumber(setting) && ["field", "variable"].some((op) => setting.names(op).length)) {
    return { name: name || labelFor(setting.text), number };
  }
  const figure = roll.scale?.figure(BigInt(number)) ?? number;
  return { name: name ? `${name} (${figure})` : totalText(roll, number), number };
}

/** Each attempt's chances, under the headings that suit their roll. */
export function chanceRows(made) {
  const { roll, targets } = made[0];
  const chance = ({ dice }, aim, span) => {
    const sign = roll.use === "under" ? -1 : 1;
    return chanceOf(dice, (total) => isWithin(span, aim ? sign * (total - aim.number) : total));
  };
  const success = (one, aim) => [aim?.name || say("Success"), chance(one, aim, roll.success ?? { low: 0 })];
  if (roll.difficulties.length > 1) {
    return made.map((one) => new Map(one.targets.map((aim) => success(one, aim))));
  }
  if (roll.outcomes.length) {
    const outcome = (one) => (span) => [span.name, chance(one, one.targets[0], span)];
    return made.map((one) => new Map(roll.outcomes.map(outcome(one))));
  }
  if (roll.success || targets.length) return made.map((one) => new Map([success(one, one.targets[0])]));
  const lows = thresholds(made);
  const reaching = (one) => (low) => [totalText(roll, low) + (roll.scale ? "" : "+"), chance(one, null, { low })];
  return made.map((one) => new Map(lows.map(reaching(one))));
}

/** Round totals, over the stretch where the chance of reaching one is in doubt. */
function thresholds(made) {
  const ends = made.flatMap(({ dice }) => {
    const all = totals(dice);
    const whole = all.reduce((sum, [, ways]) => sum + ways, 0n);
    let left = whole;
    const doubtful = all.filter(([, ways]) => {
      const chance = ratio((left -= ways) + ways, whole);
      return compare(chance, ratio(1n, 200n)) >= 0 && compare(chance, ratio(199n, 200n)) <= 0;
    });
    return [doubtful[0] ?? all[0], doubtful.at(-1) ?? all[0]].map(([total]) => total);
  });
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const count = (step) => Math.floor(high / step) - Math.ceil(low / step) + 1;
  const steps = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]);
  const step = steps.find((one) => count(one) <= MOST_THRESHOLDS);
  return Array.from({ length: count(step) }, (_, at) => (Math.ceil(low / step) + at) * step);
}

function oddsTable(made) {
  const chances = chanceRows(made);
  const columns = [...new Set(chances.flatMap((row) => [...row.keys()]))];
  const cells = (row) => columns.map((one) => (row.has(one) ? percent(row.get(one)) : NOTHING));
  return {
    title: made[0].title,
    columns: [sayAs("noun", "Roll"), say("Dice"), ...columns],
    rows: made.map((one, at) => [one.label, diceText(one.dice), ...cells(chances[at])]),
    note: "",
  };
}
