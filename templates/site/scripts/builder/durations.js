// Lengths of time, as in formulas/durations.py.
import { fold } from "./names.js";
import { compare, exact, floor, multiply, ratio, subtract } from "./numbers.js";

const MINUTES_IN = new Map(Object.entries({ week: 10080n, day: 1440n, hour: 60n, minute: 1n }));
const SHORT_UNITS = new Map(
  Object.entries({ w: "week", d: "day", h: "hour", hr: "hour", m: "minute", min: "minute" }),
);
const LENGTH = /^(?:([0-9]{1,6}(?:\.[0-9]{1,6})?) ?|(?:an?|one) )?([a-z]+?)s?$/;

const COUNTED = {
  week: (count) => sayCount("{count} week", "{count} weeks", Number(count)),
  day: (count) => sayCount("{count} day", "{count} days", Number(count)),
  hour: (count) => sayCount("{count} hour", "{count} hours", Number(count)),
  minute: (count) => sayCount("{count} minute", "{count} minutes", Number(count)),
  second: (count) => sayCount("{count} second", "{count} seconds", Number(count)),
};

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

/** What `period` gave, as it is printed. Any other text is left as it is. */
export function periodText(text) {
  if (spoken.isEnglish || period(text) !== text) return text;
  const { number, unit } = length(text);
  const names = { week: say("week"), day: say("day"), hour: say("hour"), minute: say("minute") };
  return Number(number) === 1 ? names[unit] : COUNTED[unit](number);
}

export function duration(allMinutes) {
  const seconds = nearestWhole(multiply(allMinutes, 60n));
  if (seconds < 60n) return COUNTED.second(seconds < 1n ? 1n : seconds);
  const split = (whole, size) => [whole / size, whole % size];
  const rounded = nearestWhole(ratio(seconds, 60n));
  if (rounded >= MINUTES_IN.get("day")) {
    const [days, hours] = split(nearestWhole(ratio(seconds, 3600n)), 24n);
    return hours ? say("{days} d {hours} h", { days, hours }) : COUNTED.day(days);
  }
  if (rounded >= MINUTES_IN.get("hour")) {
    const [hours, rest] = split(rounded, 60n);
    return rest ? say("{hours} h {minutes} min", { hours, minutes: rest }) : COUNTED.hour(hours);
  }
  const [whole, rest] = split(seconds, 60n);
  return rest && whole < 10n
    ? say("{minutes} min {seconds} s", { minutes: whole, seconds: rest })
    : COUNTED.minute(nearestWhole(allMinutes));
}
