// A character's odds, as tables. They are looked up in what games/rolls/answers.py and systems/ worked out.
import { attemptsByRoll, textOf, totalText, traitsAt } from "./attempts.js";
import { diceText } from "./dice.js";
import { isNumeric, multiply, percent, ratio, signed } from "./numbers.js";
import { isTrue } from "./values.js";

const [NOTHING, MOST_THRESHOLDS, WHOLE] = ["–", 8, 1e9];

/** Each has a `title`, `columns`, `rows` and a `note`. */
export function oddsTables(record, isOnlyOfRolls = false) {
  const rolled = attemptsByRoll(record);
  return [...(isOnlyOfRolls ? [] : lookedUp(record)), ...rolled.map((made) => oddsTable(made, record.records.game.answers))];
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

const totalsOf = ({ parts: [{ terms }] }, answers) => answers.totals[diceText({ terms, modifier: 0 })];

/** What each column is called, and the results that it takes in. `aim` is its place among the targets. */
function columnsOf(made, answers) {
  const { roll, targets } = made[0];
  const { outcomes, success } = roll.roller;
  if (roll.difficulties.length < 2 && outcomes.length) {
    const first = (result) => outcomes.find((span) => isWithin(span, result));
    return outcomes.map((one) => ({ name: one.name, takes: (result) => first(result) === one }));
  }
  if (success || targets.length) {
    const aims = targets.length ? made.flatMap((one) => one.targets.map(({ name }) => name)) : [""];
    const takes = (result) => isWithin(success ?? { low: 0 }, result);
    return [...new Set(aims)].map((aim) => ({ name: aim || say("Success"), aim, takes }));
  }
  const named = (low) => totalText(roll, low) + (roll.scale ? "" : "+");
  return thresholds(made, answers).map((low) => ({ name: named(low), takes: (total) => total >= low }));
}

/** Round totals, over the stretch where the chance of reaching one is in doubt. */
function thresholds(made, answers) {
  const ends = made.flatMap((one) => totalsOf(one, answers)?.doubtful.map((end) => end + one.parts[0].modifier) ?? []);
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const count = (step) => Math.max(0, Math.floor(high / step) - Math.ceil(low / step) + 1);
  const steps = Array.from({ length: 10 }, (_, power) => [1, 2, 5].map((one) => one * 10 ** power)).flat();
  const step = steps.find((one) => count(one) <= MOST_THRESHOLDS);
  return Array.from({ length: count(step) }, (_, at) => (Math.ceil(low / step) + at) * step);
}

function chanceOfTotals(one, { aim, takes }, shares) {
  const target = aim === undefined ? one.targets[0] : one.targets.find(({ name }) => name === aim);
  if (aim && !target) return NOTHING;
  const sign = one.roll.use === "under" ? -1 : 1;
  const taken = shares.filter(([total]) => takes(sign * (total + one.parts[0].modifier - (target?.number ?? 0))));
  const share = taken.reduce((all, [, some]) => all + some, 0);
  return percent(ratio(BigInt(taken.length === shares.length ? WHOLE : Math.min(share, WHOLE - 1)), BigInt(WHOLE)));
}

function chancesOfOutcomes(one, answers) {
  const plain = (value) => (isNumeric(value) ? multiply(value, 1n) : value);
  const key = [textOf(one), ...one.variables.map(([, value]) => [value].flat().map(plain))];
  return answers.outcomes[one.roll.name][key.join(", ")];
}

function oddsTable(made, answers) {
  const { reading } = made[0].roll.roller;
  const columns = reading?.tests.map(([name]) => ({ name })) ?? columnsOf(made, answers);
  const chances = made.map((one) => {
    if (reading) return chancesOfOutcomes(one, answers);
    const { shares } = totalsOf(one, answers) ?? {};
    return shares && columns.map((column) => chanceOfTotals(one, column, shares));
  });
  const [first] = reading ? made[0].targets : [];
  const note = first ? say("The difficulty is {difficulty}.", { difficulty: first.name }) : "";
  const apart = ({ bonus }) => (bonus && !reading.moreDice.length ? ` (${signed(BigInt(bonus))})` : "");
  return {
    title: made[0].title,
    columns: [sayAs("noun", "Roll"), say("Dice"), ...columns.map(({ name }) => name)],
    rows: made.map((one, at) => [one.label, textOf(one) + apart(one), ...(chances[at] ?? columns.map(() => NOTHING))]),
    note: chances.every(Boolean) ? note : say("The missing odds will be on the sheet once it is published."),
  };
}
