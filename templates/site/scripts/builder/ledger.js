// What `check` says of a character's `ledger` and `counts`: see games/ledger.py.
import { heldCards } from "./cards.js";
import { fold, nearest } from "./names.js";
import { add, compare, negate, subtract, sum } from "./numbers.js";
import { Case } from "./records.js";
import { tracks, writtenCounts } from "./stats.js";
import { asText } from "./values.js";

const amount = (line, column) => line.get(column) ?? 0n;
const error = (code, at, message) => ({ code, severity: "error", at: [at], message });

function isDate(text) {
  const time = /^(?!0000)\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

export function ledgerProblems(record) {
  const clause = record.kind.rest.settings.ledger;
  const lines = clause ? record.get("ledger") : [];
  if (!lines.length) return [];
  const dates = lines.map((line) => line.get("date") ?? "");
  const undated = dates.filter((date) => !isDate(date));
  if (undated.length) return undated.map((date) => error("bad-date", "ledger", say('"{date}" is not a date; write it as 2025-03-14', { date })));

  const applied = new Case(record, clause);
  const [start, cost] = ["start", "cost"].map((key) => applied.value(key) ?? 0n);
  const words = { name: record.get("name"), label: applied.text("label", say("Experience")) };
  const total = (some, column) => sum(some.map((line) => amount(line, column)));
  const available = (some) => subtract(add(start, total(some, "earned")), total(some, "used"));
  for (const date of dates.toSorted()) {
    const soFar = lines.filter((line) => line.get("date") <= date);
    const held = subtract(available(soFar), total(soFar, "spent"));
    if (compare(held, 0n) >= 0) continue;
    const message = say("by {date}, {name} has spent {short} more than they have earned ({label}); correct the amounts or the dates", { ...words, date: sayDate(date), short: asText(negate(held)) });
    return [error("overspent-ledger", "ledger", message)];
  }
  const held = available(lines);
  if (compare(cost, held) <= 0) return [];
  const figures = { cost: asText(cost), held: asText(held), short: asText(subtract(cost, held)) };
  return [error("overspent-ledger", "advances", say("the advances of {name} cost {cost}, but their ledger has {held} to spend ({label}); take back {short}, or record what else was earned", { ...words, ...figures }))];
}

export function countProblems(record) {
  const keys = writtenCounts(record).map((item) => item.get("name"));
  if (!keys.length) return [];
  const uses = heldCards(record).flatMap(({ countKey, boxes }) => (boxes ? countKey : []));
  const known = [...tracks(record).map(({ key }) => key), ...uses].map(fold);
  return keys
    .filter((key) => !known.includes(fold(key)))
    .map((key) => {
      const likely = nearest(key, known);
      const values = { name: record.get("name"), key, likely };
      const message = likely ? say('{name} has no count "{key}"; did you mean "{likely}"?', values) : say('{name} has no count "{key}"', values);
      return { code: "unknown-count", severity: likely ? "error" : "warning", at: ["counts"], message };
    });
}
