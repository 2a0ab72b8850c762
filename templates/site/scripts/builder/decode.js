// Reads a game as games/export.py writes it.
import { Formula } from "./formula.js";
import { learnWords } from "./game-words.js";
import { fold } from "./names.js";
import { ratio, Scale } from "./numbers.js";
import { Lookup, Thing } from "./values.js";

const byName = (items) => new Map(items.map((item) => [item.name, item]));

export const clauseOf = (settings, name = "") => ({ name, settings, testsEach: false });

function entries(all, printed) {
  const plain = all.map(({ $look, ...data }) => data);
  return {
    entries: byName(plain),
    typed: new Map([
      ...printed.map(([id, name]) => [fold(name), plain.find((data) => data.name === id)]),
      ...plain.map((data) => [fold(data.name), data]),
    ]),
    printed: new Map(printed),
    looks: new Map(all.map(({ name, $look }) => [name, $look])),
  };
}

export function decodeGame(data) {
  learnWords(data.words);
  const scales = new Map(
    Object.entries(data.scales).map(([name, rest]) => [name, new Scale(name, ...rest)]),
  );

  function value(encoded) {
    if (encoded === null || typeof encoded !== "object") return encoded;
    if (Array.isArray(encoded)) return encoded.map(value);
    if ("number" in encoded) return ratio(...`${encoded.number}/1`.split("/", 2).map(BigInt));
    if ("formula" in encoded) return new Formula(tree(encoded.formula), encoded.text);
    if ("scale" in encoded) return scales.get(encoded.scale);
    if ("lookup" in encoded) return new Lookup(value(encoded.lookup), value(encoded.ranges ?? []));
    if ("thing" in encoded) return new Thing(value(encoded.thing));
    return {
      name: encoded.clause,
      settings: values(encoded.settings),
      testsEach: encoded.testsEach,
    };
  }

  const values = (all) =>
    Object.fromEntries(Object.entries(all).map(([key, encoded]) => [key, value(encoded)]));

  function tree([op, own, encodedParts, start, end, label]) {
    const parts = encodedParts.map(tree);
    const size = parts.reduce((total, part) => total + part.size, 1);
    return { op, value: value(own), parts, start, end, label, size };
  }

  const field = (own) => ({
    choices: [],
    examples: [],
    implied: [],
    ...own,
    scale: scales.get(own.scale),
    keys: own.keys && field(own.keys),
    fields: byName((own.fields ?? []).map(field)),
  });

  const kind = (own) => ({
    ...own,
    fields: byName(own.fields.map(field)),
    derived: byName(value(own.derived)),
    tracks: byName(value(own.tracks)),
    checks: own.checks.map(([code, severity, clause]) => ({
      code,
      severity,
      clause: value(clause),
    })),
    card: value(own.card),
    rest: value(own.rest),
    ...entries(own.entries, own.printed),
  });

  const roll = (own) => ({
    ...own,
    clause: value(own.clause),
    difficulties: value(own.difficulties),
    scale: scales.get(own.scale),
  });

  const kinds = byName(data.kinds.map(kind));
  kinds.get("character").checks.forEach((check, at) => ([check.reads, check.paysFor] = data.plan.checks[at]));
  const step = (own) => ({
    ...Object.fromEntries(Object.entries(own).map(([key, one]) => [key, one?.formula ? value(one) : one])),
    field: own.fields[0].split(".").reduce((group, name) => group.fields.get(name), kinds.get("character")),
  });
  return {
    ...data,
    scales,
    kinds,
    character: kinds.get("character"),
    tables: new Map(Object.entries(values(data.tables))),
    plan: { ...data.plan, steps: data.plan.steps.map(step) },
    rolls: data.rolls.map(roll),
    sheet: value(data.sheet),
  };
}
