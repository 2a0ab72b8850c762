// A roll as one character makes it, as in games/rolls/attempts.py.
import { diceText, readDice } from "./dice.js";
import { isScore } from "./fields.js";
import { Formula } from "./formula.js";
import { labelFor } from "./game-words.js";
import { withValue } from "./joining.js";
import { ceil, floor, isNumber, isNumeric } from "./numbers.js";
import { said } from "./printing.js";
import { Case } from "./records.js";
import { asText, isTrue, Thing } from "./values.js";

const NONE = "\0";

export const textOf = ({ parts }) => parts.map(diceText).join(", ");

export function traitsAt(record, path) {
  const value = path.reduce((thing, step) => thing?.get(step) ?? null, record);
  const field = path.reduce((outer, step) => outer?.fields.get(step), record.kind);
  if (Array.isArray(value)) {
    const trait = (item) => ({
      label: asText(said(item.get("label") || item.get("name"))),
      value: floor(item.get("value")),
      field: path[0],
      name: asText(item.get("name")),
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
  return isNumeric(value) ? [{ label, value: floor(value), field: path[0], name: path.at(-1) }] : [];
}

/** A list of attempts for each roll that the character can make. */
export const attemptsByRoll = (record) =>
  record.records.game.rolls.map((roll) => attempts(record, roll)).filter((made) => made.length);

/** One for each of the character's traits. One whose dice have no value is left out. */
function attempts(record, roll) {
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
  const parts = partsOf(applied.record, roll, applied.variables);
  if (!parts) return null;
  const own = labelFor(roll.name.replaceAll("-", " "));
  const title = applied.item === null ? applied.text("label", own) : own;
  const label = trait?.label ?? (applied.item === null ? title : applied.label);
  const bonus = Number(floor(applied.value("bonus") ?? 0n));
  let targets = roll.difficulties.flatMap((difficulty) => target(applied, roll, difficulty));
  if (roll.difficulties.length && !targets.length) return null;
  if (roll.roller.reading) return withBonus({ roll, title, label, trait, parts, targets, applied, bonus: 0 }, bonus);
  if (roll.use === "under" && !targets.length) targets = [{ name: "", number: Number(trait.value) }];
  if (roll.use === "under") targets.forEach((one) => (one.number += bonus));
  else parts[0].modifier += bonus + (roll.use === "add" ? Number(trait.value) : 0);
  return withEdges({ roll, title, label, trait, parts, targets, variables: [] }, applied);
}

/** `edges` say whether it has advantage and disadvantage. If that changes its `parts`, `once` has them as they were. */
function withEdges(made, { record, variables, item, clause: { settings } }) {
  const tests = [settings.advantage, settings.disadvantage];
  if (!tests.some(Boolean)) return made;
  const seen = { ...variables, trait: made.trait ? (made.trait.name ?? "") : asText(item) };
  const edges = tests.map((test) => Boolean(test) && isTrue(record.value(test, seen)));
  const [{ terms, modifier }] = made.parts;
  if (edges[0] === edges[1] || !terms.length) return { ...made, edges };
  const [text, highest] = [diceText({ terms, modifier: 0 }), edges[0] !== (made.roll.use === "under")];
  const twice = /^1d\d+$/.test(text) ? `2${text.slice(1)}${highest ? "kh1" : "kl1"}` : `${highest ? "max" : "min"}(${text}, ${text})`;
  const dice = readDice(twice, record.records.game.dice);
  return dice && { ...made, edges, once: made.parts, parts: [{ ...dice, modifier }] };
}

/** An attempt whose outcomes are formulas, with the `variables` that they see. */
export function withBonus(made, more) {
  const { roll, applied } = made;
  const [bonus, own] = [made.bonus + more, { ...applied.variables }];
  if (roll.roller.reading.bonusGoesTo === "value") own.value += BigInt(bonus);
  const given = roll.sees.map((name) => [name, name === "value" ? own.value : BigInt(name === "bonus" ? bonus : made.targets[0].number)]);
  const known = roll.known.map(([name, formula]) => [name, applied.record.value(formula, own)]);
  const parts = partsOf(applied.record, roll, own, true) ?? made.parts;
  return { ...made, bonus, parts, variables: [...given, ...known] };
}

/** Null if any has no value or cannot be rolled. */
function partsOf(record, roll, variables, isQuiet = false) {
  const parts = roll.clause.settings.dice.map((formula) => {
    const text = diceWritten(record, formula, variables);
    const dice = text && readDice(text, record.records.game.dice);
    const fault = phrase("“{formula}” cannot be rolled");
    if (text && !dice && !isQuiet) record.records.failures.push({ formula: text, fault });
    return dice;
  });
  return parts.every(Boolean) ? parts : null;
}

/** Nothing, if a formula in them has no value. Fractions round down. */
function diceWritten(record, { tree, text: written }, variables) {
  let text = tree.parts[0].value;
  for (let at = 1; at < tree.parts.length; at += 2) {
    const value = record.value(new Formula(tree.parts[at], written), variables, NONE);
    if (value === null || asText(value).includes(NONE)) return "";
    const [own, after] = [isNumeric(value) ? String(floor(value)) : asText(value), tree.parts[at + 1].value];
    const isBound = /^\s*[*/×÷]/.test(after) || /[*/×÷]\s*$/.test(text) || (own.includes("d") && /[-−]\s*$/.test(text));
    const more = (isBound && /[-+−]/.test(own) ? `(${own})` : own) + after;
    text = withValue(text, tree.parts[at], more.replace(/^-\d+(?=\s*d)/i, "0"));
  }
  return text.trim();
}

export const totalText = ({ scale }, total) => scale?.text(BigInt(total)) ?? String(total).replace("-", "−");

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
