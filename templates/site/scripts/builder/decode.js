// Reads a game as games/export.py writes it.
import { decoder } from "./decode-values.js";
import { learnWords } from "./game-words.js";
import { fold } from "./names.js";

const byName = (items) => new Map(items.map((item) => [item.name, item]));

export const clauseOf = (settings, name = "") => ({ name, settings, testsEach: false });

function entries(all, printed) {
  const plain = all.map(({ $look, $rules, ...data }) => data);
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
  const { scales, value, values } = decoder(data.scales);

  const field = (own) => ({
    choices: [],
    examples: [],
    implied: [],
    ...own,
    limit: own.limit && value(own.limit),
    state: byName((own.state ?? []).map(field)),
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
    sheet: value(own.sheet),
    heldLists: byName(own.heldLists.map(field)),
    rules: new Map(own.entries.flatMap(({ name, $rules }) => ($rules ? [[name, new Map(Object.entries(values($rules)))]] : []))),
    card: value(own.card),
    rest: value(own.rest),
    ...entries(own.entries, own.printed),
  });

  const roll = (own) => ({
    ...own,
    use: own.roller.use,
    known: value(own.known),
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
    rests: value(data.rests),
    rolls: data.rolls.map(roll),
  };
}
