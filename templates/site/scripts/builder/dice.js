// Reads and writes dice as dice/notation.py does, for a draft's rolls. They come as dice/throwing.py exports them.
const PRINTED = { "−": "-", "–": "-", "≥": ">=", "≤": "<=", "×": "*", "÷": "/" };
const FUDGE = { name: "F", faces: [-1, 0, 1] };
const MOST = { characters: 200, dice: 100, sides: 1000, diceToKeepFrom: 30, sidesToKeepFrom: 600, modifier: 1e6 };
const TEST = "(>=|<=|[><=])";

const total = (items, worth) => items.reduce((all, one) => all + worth(one), 0);

/** Its `terms` and `modifier`; or null for what are no dice, or too many. `own` are the game's dice. */
export function readDice(written, own = []) {
  const reader = new Reader(written, [FUDGE, ...own]);
  try {
    const dice = written.length <= MOST.characters && reader.sum();
    return dice && reader.take("$") && isSound(dice, reader.handfuls) ? dice : null;
  } catch (error) {
    if (error instanceof SyntaxError) return null;
    throw error;
  }
}

class Reader {
  handfuls = [];

  constructor(written, named) {
    this.rest = written.replace(/[−–≥≤×÷]/g, (sign) => PRINTED[sign]);
    this.named = named.sort((a, b) => b.name.length - a.name.length);
  }

  take(pattern) {
    const match = new RegExp(`^\\s*${pattern}`, "i").exec(this.rest);
    this.rest = this.rest.slice(match?.[0].length ?? 0);
    return match;
  }

  need(pattern) {
    const match = this.take(pattern);
    if (!match) throw new SyntaxError();
    return match;
  }

  sum() {
    const each = [];
    for (let signs = this.take("[-+\\s]*"); signs; signs = this.take("[-+][-+\\s]*")) {
      each.push(withSigns(this.product(), signs[0]));
    }
    return { terms: each.flatMap((one) => one.terms), modifier: total(each, (one) => one.modifier) };
  }

  product() {
    let dice = this.factor();
    for (let sign; (sign = this.take("([*/x])([-+\\s]*)")); ) {
      const other = withSigns(this.factor(), sign[2]);
      if (sign[1] === "/" && (other.terms.length || other.modifier < 1)) throw new SyntaxError();
      dice = combined(sign[1] === "/" ? "/" : "*", [dice, other]);
    }
    return dice;
  }

  factor() {
    const opening = this.take("(max|min)?\\s*\\(");
    if (opening) {
      const parts = [this.sum()];
      if (opening[1]) this.need("(?=,)");
      while (opening[1] && this.take(",")) parts.push(this.sum());
      this.need("\\)");
      return opening[1] ? combined(opening[1].toLowerCase(), parts) : parts[0];
    }
    const dice = this.take(`(\\d*)\\s*d(\\d+|%|${this.named.map(({ name }) => name).join("|")})`);
    if (dice) return { terms: [this.handful(Number(dice[1] || 1), dice[2].toLowerCase())], modifier: 0 };
    return { terms: [], modifier: Number(this.need("(\\d+)")[1]) };
  }

  handful(count, sides) {
    const named = this.named.find(({ name }) => name.toLowerCase() === sides);
    const one = { sign: 1, count, kept: count, die: named ?? { name: String(sides === "%" ? 100 : Number(sides)) } };
    for (let more; (more = this.change(one)); ) Object.assign(one, more);
    const test = this.take(`${TEST}\\s*([-+]?\\d+)`);
    this.handfuls.push(test ? Object.assign(one, { successes: spanOf(test) }) : one);
    return one;
  }

  change({ count, kept, again, explodes }) {
    if (!explodes && this.take("!")) return { explodes: true };
    const reroll = !again && this.take(`ro?${TEST}?\\s*(-?\\d+)`);
    if (reroll) return { again: spanOf(reroll), once: /o/i.test(reroll[0]) };
    const keep = kept === count && this.take("(k[hl]?|d[hl])(\\d*)");
    if (!keep) return null;
    const some = Math.min(Number(keep[2] || 1), count);
    return { kept: /^d/i.test(keep[1]) ? count - some : some, lowest: /kl|dh/i.test(keep[1]) };
  }
}

function withSigns({ terms, modifier }, signs) {
  const sign = (-1) ** (signs.split("-").length - 1);
  return { terms: terms.map((term) => ({ ...term, sign: term.sign * sign })), modifier: modifier * sign };
}

function combined(op, parts) {
  const dice = { terms: [{ sign: 1, op, parts }], modifier: 0 };
  return parts.some(({ terms }) => terms.length) ? dice : { terms: [], modifier: throwDice(dice).total };
}

function spanOf([, test = "=", target]) {
  const bar = Number(target) + ({ ">": 1, "<": -1 }[test] ?? 0);
  return { low: test[0] === "<" ? null : bar, high: test[0] === ">" ? null : bar };
}

function facesOf({ name, faces }) {
  const every = faces ?? Array.from({ length: Math.min(name, MOST.sides + 1) }, (_, at) => at + 1);
  return /^666?$/.test(name) ? every.filter((face) => String(face).match(/[1-6]/g)?.length === name.length) : every;
}

/** Whether they come to rest, and are within the limits that need no odds to tell. */
function isSound({ modifier }, handfuls) {
  const sides = (one) => facesOf(one.die).length;
  const keeping = handfuls.filter((one) => one.kept < one.count);
  const rests = ({ die, again, once, explodes }) => {
    const faces = facesOf(die).filter((face) => once || !again || !isWithin(again, face));
    return faces.length && !(explodes && new Set(faces).size < 2);
  };
  return (
    handfuls.every((one) => sides(one) <= MOST.sides && rests(one)) &&
    Math.abs(modifier) <= MOST.modifier &&
    total(handfuls, (one) => one.count) <= MOST.dice &&
    total(handfuls, (one) => one.count * (one.successes ? 2 : sides(one))) <= MOST.sides &&
    total(keeping, (one) => one.count) <= MOST.diceToKeepFrom &&
    total(keeping, (one) => one.count * sides(one)) <= MOST.sidesToKeepFrom
  );
}

export function diceText({ terms, modifier }) {
  const signed = terms.map((term) => [term.sign, term.op ? combinedText(term) : handfulText(term)]);
  if (modifier || !terms.length) signed.push([modifier, Math.abs(modifier)]);
  const texts = signed.map(([sign, text]) => (sign < 0 ? "−" : "+") + text);
  return texts.join("").replace(/^\+/, "");
}

function combinedText({ op, parts }) {
  if (op === "max" || op === "min") return `${op}(${parts.map(diceText).join(", ")})`;
  const isOneTerm = ({ terms: [first, second], modifier }) =>
    first ? !(second || modifier || first.sign < 0 || first.op?.length === 1) : modifier >= 0;
  return parts.map((part) => (isOneTerm(part) ? diceText(part) : `(${diceText(part)})`)).join(op.replace("*", "×"));
}

function handfulText({ count, die, again, once, explodes, kept, lowest, successes }) {
  const test = ({ low, high }) => (low === high ? `=${low}` : low === null ? `<=${high}` : `>=${low}`);
  const reroll = again ? (once ? "ro" : "r") + test(again).replace(/^=/, "") : "";
  const keep = kept < count ? `k${lowest ? "l" : "h"}${kept}` : "";
  return `${count}d${die.name}${reroll}${explodes ? "!" : ""}${keep}${successes ? test(successes) : ""}`;
}
