// Lengths of time, as in formulas/durations.py.
import { fold } from "./names.js";
import { compare, exact, floor, grouped, multiply, ratio, subtract } from "./numbers.js";

const MINUTES_IN = new Map(Object.entries({ week: 10080n, day: 1440n, hour: 60n, minute: 1n }));
const SHORT_UNITS = new Map(
  Object.entries({ w: "week", d: "day", h: "hour", hr: "hour", m: "minute", min: "minute" }),
);
const LENGTH = /^(?:([0-9]{1,6}(?:\.[0-9]{1,6})?) ?|(?:an?|one) )?([a-z]+?)s?$/;

const counted = (count, noun) => `${grouped(String(count))} ${noun}${count === 1n ? "" : "s"}`;

function length(text) {
  const [, number = "1", written] = LENGTH.exec(fold(text)) ?? [];
  const unit = SHORT_UNITS.get(written) ?? written;
  return MINUTES_IN.has(unit) && exact(number) ? { number, unit } : null;
}

/** Halves go to the even number, as with Python's `round`. */
function nearestWhole(number) {
  const below = floor(number);
  const side = compare(subtract(number, below), ratio(1n, 2n));
  return below + BigInt(side > 0 || (side === 0 && below % 2n !== 0n));
}

export function minutes(text) {
  const found = length(text);
  return found && multiply(exact(found.number), MINUTES_IN.get(found.unit));
}

export function period(text) {
  const found = length(text);
  return found && (exact(found.number) === 1n ? found.unit : `${found.number} ${found.unit}s`);
}

export function duration(allMinutes) {
  const seconds = nearestWhole(multiply(allMinutes, 60n));
  if (seconds < 60n) return counted(seconds < 1n ? 1n : seconds, "second");
  for (const [larger, smaller, size, step] of [
    ["day", "h", 24n, 3600n],
    ["hour", "min", 60n, 60n],
  ]) {
    const steps = nearestWhole(ratio(seconds, step));
    const [whole, rest] = [steps / size, steps % size];
    if (nearestWhole(ratio(seconds, 60n)) * 60n >= size * step) {
      return rest ? `${whole} ${larger[0]} ${rest} ${smaller}` : counted(whole, larger);
    }
  }
  const [whole, rest] = [seconds / 60n, seconds % 60n];
  return rest && whole < 10n
    ? `${whole} min ${rest} s`
    : counted(nearestWhole(allMinutes), "minute");
}
