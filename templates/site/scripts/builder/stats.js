// An entry's values as they are printed, as in games/stats.py.
import { fieldValue } from "./fields.js";
import { labelFor } from "./game-words.js";
import { compare, decimal, exact, grouped, isNumber, numberText, Scale } from "./numbers.js";
import { add, signed, subtract, truncate } from "./numbers.js";
import { printed, printedName, said } from "./printing.js";
import { Case } from "./records.js";
import { asText } from "./values.js";

const CENTS = 2;

/** Its `label`, `value`, `text`, `working` and `reason`; or with `each`, its `parts`. */
export function stat(record, name) {
  const [clause, value] = [record.kind.derived.get(name), record.get(name)];
  const whole = new Case(record, clause);
  if (!clause.settings.each) return oneStat(whole, whole.label, value);
  const parts = record
    .cases(clause)
    .slice(0, value.length)
    .map((one, place) => oneStat(one, one.text("item_label", asText(said(one.item))), value[place].get("value")));
  const text = parts.map((part) => `${part.label} ${part.text}`).join(", ") || say("none");
  const reason = parts.length ? whole.text("heading_note") : "";
  return { label: whole.label, value, text, working: "", reason, parts };
}

function oneStat(applied, label, value) {
  if (value === null) {
    return { label, value, text: say("none"), working: "", reason: applied.text("otherwise", say("it has no value here")) };
  }
  const { clause } = applied;
  const terms = isNumber(value) ? termsOf(applied) : [];
  const reason = applied.text("note", "", { value });
  if (clause.settings.format === "money" && isNumber(value)) {
    const text = localNumber(decimal(value, CENTS));
    return { label, value, text, working: working(inCents(terms)), reason };
  }
  const text = applied.text("shown", "", { value }) || formatted(said(value), clause.settings.format);
  const none = Array.isArray(value) ? say("none") : "";
  return { label, value, text: text || none, working: working(figures(terms)), reason };
}

const figures = (terms) => terms.map(([name, number]) => [name, number, numberText(number)]);
const withChanges = (terms, changes) => [
  ...(changes[0]?.isBase ? [] : terms),
  ...changes.map(({ label, amount }) => [label, amount]),
];

function termsOf({ record, clause, variables, item }) {
  const [terms, { formula }] = [record.terms(clause, variables), clause.settings];
  const changes = record.modifiers?.changesTo([clause.name, ...(item === null ? [] : [asText(item)])]) ?? [];
  const isWhole = changes.length && !terms.length && formula;
  return withChanges(isWhole ? [[formula.asTerm, record.value(formula, variables)]] : terms, changes);
}

/** Each number of a field that a modifier changes. */
export function modifiedFields(record) {
  function one(field, path, label, first, value) {
    const changes = record.modifiers.changesTo(path);
    const terms = figures(withChanges(first ? [["", first]] : [], changes));
    return changes.length ? { label, value, text: singleText(field, value), working: working(terms), reason: "" } : [];
  }
  function changed(field, path, before, now) {
    if (field.many) return [];
    const part = ([name, inner]) => changed(inner, [...path, name], before.get(name), now.get(name));
    if (!field.keys) return field.fields.size ? [...field.fields].flatMap(part) : one(field, path, field.label, before, now);
    return now.flatMap((item, at) =>
      one(field, [...path, item.get("name")], item.get("label"), before[at]?.get("value"), item.get("value")),
    );
  }
  const fields = (record.kind.numbers ?? []).flatMap((name) => record.kind.fields.get(name) ?? []);
  return fields.flatMap((field) => {
    const now = record.get(field.name);
    return changed(field, [field.name], record.unmodified(field.name), now);
  });
}

/** Only the running total is rounded, so the terms add up to the exact sum, rounded once. */
function inCents(terms) {
  let total = 0n;
  return terms.map(([label, number]) => {
    const before = exact(decimal(total, CENTS));
    total = add(total, number);
    const step = subtract(exact(decimal(total, CENTS)), before);
    return [label, step, localNumber(decimal(step, CENTS))];
  });
}

function working(terms) {
  const words = terms.flatMap(([label, number, text]) => [
    compare(number, 0n) < 0 ? "−" : "+",
    label,
    text.replace("-", ""),
  ]);
  return words.filter(Boolean).join(" ").replace(/^\+ /, "");
}

/** The derived values that are shown, and that have a value. */
export function shownStats(record) {
  const shown = [...record.kind.derived.values()].filter((clause) => !clause.settings.hidden);
  const stats = shown.map(({ name }) => ({ name, ...stat(record, name) }));
  return stats.filter(({ value }) => value !== null && !(Array.isArray(value) && !value.length));
}

function formatted(value, form) {
  if (!isNumber(value) || !form || form === "decimal") return asText(value);
  if (form instanceof Scale) return form.text(value);
  if (form === "money") return grouped(decimal(value, CENTS));
  return form === "signed" ? signed(value) : sayPercent(asText(value));
}

export function singleText(field, value) {
  if (!field.fields.size) {
    const text = formatted(printed(field, value), field.format || field.scale);
    const state = value ? stateFacts(field, value, true).map((one) => `${one.label} ${one.value}`.trim()) : [];
    if (state.length) return `${text} (${state.join(", ")})`;
    return text && (field.shown ?? "{value}").split("{value}").join(text);
  }
  const facts = fieldFacts([...field.fields.values()], value);
  return facts.map((fact) => `${fact.label} ${fact.value}`).join(", ");
}

/** What is not as usual about a held entry. In brief, a tick is its label alone. */
export function stateFacts(field, held, isBrief = false) {
  return [...field.state.values()].flatMap((one) => {
    const [value, usual] = [held.get(one.name), fieldValue(one, {}, held)];
    const text = fieldText(one, value);
    return text && text !== fieldText(one, usual) ? { label: one.label, value: isBrief && value === true ? "" : text } : [];
  });
}

const itemName = (field, item) => item.entryName ?? printedName(field, item.get("name"));

export function fieldText(field, value) {
  if (field.keys) {
    return value.map((one) => `${itemName(field, one)} ${singleText(field, one.get("value"))}`).join(", ");
  }
  if (!field.many) return singleText(field, value);
  const items = value.map((one) => singleText(field, one));
  const isText = ["text", "markdown"].includes(field.type);
  if (isText && items.slice(0, -1).every((item) => /[.!?]$/.test(item))) return items.join(" ");
  return items.join(field.fields.size || items.some((item) => item.includes(",")) ? "; " : ", ");
}

/** Each field that has a value. Named values stand under their own names. */
export function fieldFacts(fields, values) {
  return fields.flatMap((field) => {
    const value = values.get(field.name);
    if (!field.keys) {
      const text = fieldText(field, value);
      return text ? [{ label: field.label, value: text }] : [];
    }
    return value.map((item) => ({
      label: field.other_columns ? item.get("label").replaceAll("_", " ") : item.get("label"),
      value: singleText(field, item.get("value")),
    }));
  });
}

/** A line with no value is left out, unless there is a `missing` text to stand for it. */
export function listedFacts(record, lines, variables = {}, missing = null) {
  const cases = lines.flatMap((line) => record.cases(line, variables));
  return cases.flatMap((applied) => {
    const { name, settings } = applied.clause;
    const field = record.kind.fields.get(settings.show);
    if (field?.keys && !("label" in settings)) return fieldFacts([field], record);
    let [label, text] = [labelFor(name) || applied.label, ""];
    if (field) {
      [label, text] = [field.label, fieldText(field, record.get(field.name))];
    } else if (record.kind.derived.has(settings.show)) {
      const derived = stat(record, settings.show);
      [label, text] = [derived.label, derived.value === null ? "" : derived.text];
    }
    text = applied.text("value", text);
    if (!text && missing === null) return [];
    return [{ label: applied.text("label", label), value: text || missing }];
  });
}

export const wholeCount = (number) => Math.max(0, Number(truncate(number ?? 0n)));
