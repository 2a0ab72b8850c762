// What a character earned and spent, and what `check` says of it: see games/ledger.py.
import { add, approximate, compare, negate, subtract, sum } from "./numbers.js";
import { Case } from "./records.js";
import { asText } from "./values.js";

const amount = (line, column) => line.get(column) ?? 0n;
const error = (code, at, message) => ({ code, severity: "error", at: [at], message });

function isDate(text) {
  const time = /^(?!0000)\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

const total = (lines, column) => sum(lines.map((line) => amount(line, column)));

/** Null if its game keeps none. */
export function ledgerOf(record) {
  const clause = record.kind.rest.settings.ledger;
  if (!clause) return null;
  const [applied, lines] = [new Case(record, clause), record.get("ledger")];
  const [start, cost] = ["start", "cost"].map((key) => applied.value(key) ?? 0n);
  const available = (some) => subtract(add(start, total(some, "earned")), total(some, "used"));
  const [, paid] = [cost, total(lines, "spent")].sort(compare);
  const label = applied.text("label", say("Experience"));
  return { label, lines, cost, available, left: subtract(available(lines), paid), track: clause.settings.track };
}

/** A new ledger takes the advances so far as paid for, and what its track has `counted`. */
export function openingLines(ledger, date, counted) {
  const left = approximate(ledger.left);
  const missing = Math.ceil((counted ?? Math.max(left, 0)) - left);
  return missing ? [{ date, [missing > 0 ? "earned" : "used"]: Math.abs(missing) }] : [];
}

export function ledgerProblems(record) {
  const { label, lines = [], cost, available } = ledgerOf(record) ?? {};
  if (!lines.length) return [];
  const dates = lines.map((line) => line.get("date") ?? "");
  const undated = dates.filter((date) => !isDate(date));
  if (undated.length)
    return undated.map((date) =>
      error("bad-date", "ledger", say('"{date}" is not a date; write it as 2025-03-14', { date })),
    );

  const words = { name: record.get("name"), label };
  for (const date of dates.toSorted()) {
    const soFar = lines.filter((line) => line.get("date") <= date);
    const held = subtract(available(soFar), total(soFar, "spent"));
    if (compare(held, 0n) >= 0) continue;
    const message = say(
      "by {date}, {name} has spent {short} more than they have earned ({label}); correct the amounts or the dates",
      { ...words, date: sayDate(date), short: asText(negate(held)) },
    );
    return [error("overspent-ledger", "ledger", message)];
  }
  const held = available(lines);
  if (compare(cost, held) <= 0) return [];
  const figures = { cost: asText(cost), held: asText(held), short: asText(subtract(cost, held)) };
  return [
    error(
      "overspent-ledger",
      "advances",
      say(
        "the advances of {name} cost {cost}, but their ledger has {held} to spend ({label}); take back {short}, or record what else was earned",
        { ...words, ...figures },
      ),
    ),
  ];
}
