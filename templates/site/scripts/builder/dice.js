// Dice and their exact odds, as in dice/notation.py and dice/odds.py.
import { ratio } from "./numbers.js";

const NAMED_DICE = { F: [-1, 1] };
const TERM =
  /([-+\s]*)(\d+)?(?:\s*d(\d+|[a-z%])(?:\s*(k[hl]?|d[hl])(\d*))?(?:\s*(>=|<=|[><=])\s*([-+]?\d+))?)?\s*/iy;
const PRINTED = { "−": "-", "–": "-", "≥": ">=", "≤": "<=" };
const MOST = { dice: 100, sides: 1000, diceToKeepFrom: 30, sidesToKeepFrom: 600, modifier: 1e6 };

const total = (numbers) => numbers.reduce((all, one) => all + one, 0);

/** Its `handfuls` and `modifier`; or null for what are no dice, or too many. */
export function readDice(written) {
  const text = written.replace(/[−–≥≤]/g, (sign) => PRINTED[sign]);
  const dice = { handfuls: [], modifier: 0 };
  for (let at = 0; at < text.length; at = TERM.lastIndex) {
    TERM.lastIndex = at;
    const [, signs, count, sides, ...rest] = TERM.exec(text);
    if (!(count || sides) || (at && !signs.trim())) return null;
    const sign = (-1) ** (signs.split("-").length - 1);
    if (sides)
      dice.handfuls.push({ sign, ...handful(Number(count ?? 1), sides.toUpperCase(), ...rest) });
    else dice.modifier += sign * Number(count);
  }
  return isSmall(dice) ? dice : null;
}

function handful(count, named, keeping = "", some = "", test = "", target = "") {
  const [least, highest] = NAMED_DICE[named] ?? [1, named === "%" ? 100 : Number(named)];
  const digits = { 66: 2, 666: 3 }[highest] ?? 0;
  const first = digits ? highest / 6 : least;
  const sides = digits ? 6 ** digits : highest - first + 1;
  const [keep, chosen, bar] = [
    keeping.toLowerCase(),
    Math.min(Number(some || 1), count),
    Number(target),
  ];
  const kept = keep.startsWith("d") ? count - chosen : keep ? chosen : count;
  const successes = {
    ">=": { low: bar },
    ">": { low: bar + 1 },
    "<=": { high: bar },
    "<": { high: bar - 1 },
    "=": { low: bar, high: bar },
  }[test];
  const lowest = ["kl", "dh"].includes(keep) && kept < count;
  return { count, sides, digits, faces: [first, highest], kept, lowest, successes };
}

function isSmall({ handfuls, modifier }) {
  const keeping = handfuls.filter((one) => one.kept < one.count);
  return (
    handfuls.every((one) => one.sides >= 1 && one.sides <= MOST.sides) &&
    Math.abs(modifier) <= MOST.modifier &&
    total(handfuls.map((one) => one.count)) <= MOST.dice &&
    total(handfuls.map((one) => one.count * (one.successes ? 2 : one.sides))) <= MOST.sides &&
    total(keeping.map((one) => one.count)) <= MOST.diceToKeepFrom &&
    total(keeping.map((one) => one.count * one.sides)) <= MOST.sidesToKeepFrom
  );
}

export function diceText({ handfuls, modifier }) {
  const terms = handfuls.map(({ sign, count, faces, kept, lowest, successes }) => {
    const keep = kept < count ? `k${lowest ? "l" : "h"}${kept}` : "";
    const { low, high } = successes ?? {};
    const test = low === high ? `=${low}` : low === undefined ? `<=${high}` : `>=${low}`;
    const letter = Object.keys(NAMED_DICE).find((one) => `${NAMED_DICE[one]}` === `${faces}`);
    return [sign, `${count}d${letter ?? faces[1]}${keep}${successes ? test : ""}`];
  });
  if (modifier || !terms.length) terms.push([modifier, Math.abs(modifier)]);
  return terms
    .map(([sign, text]) => (sign < 0 ? "−" : "+") + text)
    .join("")
    .replace(/^\+/, "");
}

const count = (weights, result, ways) => weights.set(result, (weights.get(result) ?? 0n) + ways);

function added(one, other) {
  const sums = new Map();
  for (const [a, ways] of one) for (const [b, more] of other) count(sums, a + b, ways * more);
  return sums;
}

function handfulWeights({ count: dice, digits, faces: [low, high], kept, lowest, successes, sign }) {
  const every = Array.from({ length: high - low + 1 }, (_, at) => low + at);
  const faces = every.filter((face) => !digits || /^[1-6]+$/.test(face));
  const scores = faces.map((face) => sign * (successes ? Number(isWithin(successes, face)) : face));
  if (kept === dice) {
    const die = scores.reduce((weights, score) => count(weights, score, 1n), new Map());
    return Array(dice)
      .fill(die)
      .reduce(added, new Map([[0, 1n]]));
  }
  // From the best face down, `placed[n]` has the totals when n dice show the faces so far.
  let placed = [new Map([[0, 1n]])];
  for (const score of lowest ? scores : scores.reverse()) {
    const next = Array.from({ length: dice + 1 }, () => new Map());
    placed.forEach((weights, before) => {
      let choices = 1n;
      for (let showing = 0; before + showing <= dice; showing++) {
        const gain = score * Math.max(0, Math.min(showing, kept - before));
        for (const [sum, ways] of weights)
          count(next[before + showing], sum + gain, ways * choices);
        choices = (choices * BigInt(dice - before - showing)) / BigInt(showing + 1);
      }
    });
    placed = next;
  }
  return placed[dice];
}

const known = new Map();

/** Each total, from the lowest up, with the number of ways to roll it. */
export function totals({ handfuls, modifier }) {
  const key = diceText({ handfuls, modifier: 0 });
  if (!known.has(key)) {
    const weights = handfuls.map(handfulWeights).reduce(added, new Map([[0, 1n]]));
    known.set(
      key,
      [...weights].sort(([a], [b]) => a - b),
    );
  }
  return known.get(key).map(([result, ways]) => [result + modifier, ways]);
}

export function chanceOf(dice, isWanted) {
  const ways = (results) => results.reduce((all, [, some]) => all + some, 0n);
  const all = totals(dice);
  return ratio(ways(all.filter(([result]) => isWanted(result))), ways(all));
}
