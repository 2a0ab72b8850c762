// An entry's tracks, as in games/tracks.py.
import { readDice } from "./dice.js";
import { ledgerOf } from "./ledger.js";
import { fold, slug } from "./names.js";
import { truncate } from "./numbers.js";
import { wholeCount } from "./stats.js";

const [MOST_BOXES, MOST_WEDGES] = [60, 12];
export const ALL = 2_000_000;
const whole = (number) => Number(truncate(number ?? 0n));

/** A clock's outlines in a square of 100, each from the centre. */
function wedges(count) {
  const point = (turn) => [Math.sin(turn), -Math.cos(turn)].map((part) => Number((50 + 48 * part).toFixed(1)));
  const rim = (wedge) => Array.from({ length: 17 }, (_, step) => point(((wedge + step / 16) / count) * 2 * Math.PI));
  return Array.from({ length: count }, (_, wedge) => [[50, 50], ...rim(wedge)]);
}

/** The count when play last stopped, or null. */
function recorded(applied, key, cap) {
  const { record } = applied;
  const written = writtenCounts(record).find((item) => fold(item.get("name")) === fold(key));
  const [now, ledger] = [applied.value("now") ?? written?.get("value") ?? null, ledgerOf(record)];
  if (now !== null) return Number(truncate(now));
  return ledger?.track === key && ledger.lines.length ? Math.min(wholeCount(ledger.left), cap ?? Infinity) : null;
}

/** As model/views/track.py has them. `path` is the field that records one. One whose `max` has no value is left out. */
export function tracks(record, clauses = [...record.kind.tracks.values()], drawnAs = null) {
  return clauses
    .flatMap((clause) => record.cases(clause))
    .flatMap((applied) => {
      const { name, settings } = applied.clause;
      const least = Math.min(0, whole(applied.value("min")));
      const [most, start] = [applied.value("max"), Math.max(least, whole(applied.value("start")))];
      if (most === null && "max" in settings) return [];
      const key = applied.item === null ? name : slug(applied.text("key") || applied.label);
      const [cap, style] = [most === null ? null : wholeCount(most), drawnAs ?? settings.style ?? "boxes"];
      const [written, usual] = [recorded(applied, key, cap), wholeCount(applied.value("boxes"))];
      const lowest = least || (applied.text("below_zero") ? -1 : 0);
      const now = written === null ? null : Math.min(Math.max(written, lowest), cap ?? Infinity);
      const room = cap ?? (usual && Math.max(usual, now ?? 0));
      const boxes = room <= MOST_BOXES && !least && !["count", "figure"].includes(style) ? room : 0;
      return {
        key,
        label: applied.label,
        start,
        now: now ?? start,
        cap,
        boxes,
        wedges: wedges(style === "clock" && boxes > 1 && boxes <= MOST_WEDGES ? boxes : 0),
        note: applied.text("note"),
        at_zero: applied.text("at_zero"),
        below_zero: applied.text("below_zero"),
        penalty: whole(applied.value("penalty")),
        least,
        refills: refills(applied),
        spills: settings.spills ? name : "",
        buffer: settings.buffer ?? "",
        isRecorded: now !== null,
        written,
        style,
        colour: settings.colour,
        path: settings.now ? fieldPath(settings.now.tree) : null,
      };
    });
}

/** What each rest gives back to a track, or to a card's uses. The most counts. */
export function refills({ record, clause, variables }) {
  const given = new Map();
  for (const one of (clause.settings.refill ?? []).flatMap((refill) => record.cases(refill, variables))) {
    const [{ rest }, amount] = [one.clause.settings, amountOf(one)];
    if (worth(amount) > worth(given.get(rest) ?? 0)) given.set(rest, amount);
  }
  return [...given];
}

const worth = (amount) => (typeof amount === "string" ? ALL - 1 : amount);

function amountOf(applied) {
  const amount = applied.clause.settings.amount ? applied.value("amount") : BigInt(ALL);
  if (typeof amount !== "string") return Math.min(whole(amount), ALL);
  const dice = readDice(amount, applied.record.records.game.dice);
  return dice ? JSON.stringify(dice) : 0;
}

/** The items of `counts`, unless that is a field of the game's own. */
export const writtenCounts = (record) => (record.kind.fields.get("counts")?.generated ? record.get("counts") : []);

function fieldPath({ op, value, parts }) {
  const before = op === "field" ? [] : op === "dot" ? fieldPath(parts[0]) : null;
  return before && [...before, value];
}

/** The fields that only record a track's count. */
export const recordingFields = (kind) =>
  [...kind.tracks.values()].flatMap(({ settings: { now } }) => (now && fieldPath(now.tree)?.[0]) || []);
