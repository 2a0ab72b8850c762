// Throws dice as dice/throwing.py does, drawing the same numbers in the same order.
const isWithin = ({ low, high }, number) => number >= (low ?? -Infinity) && number <= (high ?? Infinity);

/**
 * Gives the `total`, and the `dice` in the order in which they fell. Each has its `handful` and `face`, and may
 * be `rerolled`, `dropped`, one that `exploded`, or one that `succeeds`. Those of one `chain` are one die's.
 */
const throwDice = (() => {
  const OPERATIONS = { "*": (a, b) => a * b, "/": (a, b) => Math.floor(a / b), max: Math.max, min: Math.min };
  const sum = (items, worth) => items.reduce((total, item) => total + worth(item), 0);

  function faceOf({ name, faces }, random) {
    const upTo = (sides) => 1 + Math.floor(random() * sides);
    if (faces) return faces[upTo(faces.length) - 1];
    return /^666?$/.test(name) ? Number(name.replace(/6/g, () => upTo(6))) : upTo(Number(name));
  }

  /** One die's face, and those of its explosions. */
  function chainOf(handful, random, fallen) {
    const { die, again, once, explodes } = handful;
    const [chain, top] = [[], die.faces ? Math.max(...die.faces) : Number(die.name)];
    while (!chain.length || chain.at(-1).exploded) {
      const face = faceOf(die, random);
      const rerolled = Boolean(again) && isWithin(again, face) && !(once && fallen.at(-1)?.rerolled);
      fallen.push({ handful, chain, face, rerolled, exploded: Boolean(explodes) && !rerolled && face === top });
      if (!rerolled) chain.push(fallen.at(-1));
    }
    return chain;
  }

  function ofHandful(handful, random, fallen) {
    const { count, kept, lowest, successes } = handful;
    const chains = Array.from({ length: count }, () => chainOf(handful, random, fallen));
    const faces = (chain) => sum(chain, (die) => die.face);
    chains.sort((a, b) => (lowest ? faces(a) - faces(b) : faces(b) - faces(a)));
    for (const die of chains.splice(kept).flat()) die.dropped = true;
    if (!successes) return sum(chains, faces);
    return sum(chains.flat(), (die) => (die.succeeds = isWithin(successes, die.face)));
  }

  function combined({ op, parts }, random, fallen) {
    const thrown = parts.map((part) => throwDice(part, random));
    const total = thrown.map((one) => one.total).reduce((a, b) => OPERATIONS[op](a, b));
    const chosen = thrown.find((one) => one.total === total);
    const unchosen = op === "max" || op === "min" ? thrown.filter((one) => one !== chosen) : [];
    for (const die of unchosen.flatMap((one) => one.dice)) die.dropped = true;
    fallen.push(...thrown.flatMap((one) => one.dice));
    return total;
  }

  return ({ terms, modifier }, random = Math.random) => {
    const dice = [];
    const total = sum(terms, (term) => term.sign * (term.op ? combined : ofHandful)(term, random, dice));
    return { total: total + modifier, dice };
  };
})();
