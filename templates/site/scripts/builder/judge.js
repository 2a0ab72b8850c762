// Holds a draft to its game, with the verdicts of `check`.
import { countKeys, heldCards } from "./cards.js";
import { choiceProblems, choicesOf } from "./choices.js";
import { written } from "./fields.js";
import { ledgerProblems } from "./ledger.js";
import { fold, nearest } from "./names.js";
import { oddsTables } from "./odds.js";
import { Record, Records, STEPS } from "./records.js";
import { Shaper } from "./shape.js";
import { modifiedFields, shownStats } from "./stats.js";
import { tracks, writtenCounts } from "./tracks.js";
import { whateverIsPlayed } from "./unplayed.js";
import { isTrue, Item } from "./values.js";

const SLIP_LIKENESS = 0.75;

/** Each case of a check that the record breaks. */
export function brokenChecks(record) {
  return record.kind.checks.flatMap((check) =>
    record
      .cases(check.clause)
      .filter((applied) => isTrue(applied.value(check.severity)))
      .map((applied) => ({ ...check, applied })),
  );
}

function asProblem({ code, severity, applied, reads = [] }) {
  const usual = say("{name} breaks the rule {code}", { name: applied.record.get("name"), code });
  return {
    code,
    severity,
    at: placeOf(applied),
    causes: severity === "error" ? reads.filter((name) => !applied.record.kind.fields.get(name)?.shared) : [],
    message: applied.text("message", usual, {}, say("none")),
  };
}

/** The path of the field that a check is about; none if it is about the whole. */
function placeOf({ clause: { settings }, variables, item }) {
  const [first, ...rest] = settings.at?.split(".") ?? [];
  if (!first || !Object.hasOwn(variables, first)) return first ? [first, ...rest] : [];
  const source = settings.each.tree.parts[0];
  const isTrait = item instanceof Item && item.values.has("field");
  if (!isTrait) return source.op === "field" ? [source.value] : [];
  const isAdvance = rest[0] === "advance" || item.get("start") === null;
  return [...(isAdvance ? ["advances"] : []), item.get("field")];
}

/** The problems that an entry has by itself, such as one that a player is writing. */
export function judgeEntry(records, kind, typed, standIn = "") {
  const shaper = new Shaper((kindName, name) => records.find(kindName, name) !== null);
  const data = shaper.group(kind.fields, typed);
  const record = new Record(records, kind, { name: standIn, ...data });
  return { data, record, unfit: shaper.problems };
}

function countProblems(record) {
  const keys = writtenCounts(record).map((item) => item.get("name"));
  if (!keys.length) return [];
  const known = countKeys(record);
  return keys
    .filter((key) => !known.includes(fold(key)))
    .map((key) => {
      const likely = nearest(key, known);
      const values = { name: record.get("name"), key, likely };
      const message = likely
        ? say('{name} has no count "{key}"; did you mean "{likely}"?', values)
        : say('{name} has no count "{key}"', values);
      return { code: "unknown-count", severity: likely ? "error" : "warning", at: ["counts"], message };
    });
}

/** A count that its track or card cannot hold, as in games/character.py. */
function countsOutOfRange(record) {
  const counts = new Map(writtenCounts(record).map((item) => [fold(item.get("name")), Number(item.get("value"))]));
  const uses = (counts.size ? heldCards(record) : []).flatMap(({ countKey: key, name: label, boxes }) => {
    const count = counts.get(fold(key));
    return boxes && count !== undefined ? { key, label, written: count, now: Math.min(Math.max(count, 0), boxes) } : [];
  });
  const isChecked = (path) => record.kind.checks.some(({ clause }) => clause.settings.at === path.join("."));
  const isWritten = ({ key, path }) => (path ? written(record.data, path[0]) !== null && !isChecked(path) : counts.has(fold(key)));
  return [...tracks(record), ...uses]
    .filter((one) => one.written !== null && one.written !== one.now && isWritten(one))
    .map(({ label, written: count, now, path }) => {
      const message = say("{label} cannot be {count}, so it is shown as {now}", { label, count, now });
      return { code: "count-out-of-range", severity: "warning", at: path ?? ["counts"], message };
    });
}

/** The one of the game's `words` that this is a slip for, as in games/spelling.py. */
function meantBy(word, words) {
  const alike = words.filter((one) => fold(one)[0] === fold(word)[0]);
  const meant = nearest(word, alike, SLIP_LIKENESS);
  const hasEnding = meant && fold(word).startsWith(fold(meant)) && /^(s|..+)?$/u.test(fold(word).slice(fold(meant).length));
  return hasEnding ? null : meant;
}

/** Only a site in English has `spellings`, so the message needs no translation. */
function misspellings({ kind, data }) {
  const watched = [...kind.fields.values()].filter((field) => field.spellings);
  return watched.flatMap(({ name, keys, spellings }) => {
    const texts = [written(data, name) ?? []].flat().map((one) => (keys ? one[1] : one));
    const words = texts.flatMap((text) => text.split(",")[0].match(/[\p{L}_]+/gu) ?? []);
    return words.flatMap((word) => {
      const meant = meantBy(word, spellings);
      const message = `"${name}" has the word "${word}"; did you mean "${meant}"?`;
      return meant ? [{ code: "misspelt-word", severity: "error", at: [name], message }] : [];
    });
  });
}

const brokenRules = (record, choices = choicesOf(record)) => [...brokenChecks(record).map(asProblem), ...choiceProblems(record, choices)];

export const ruleProblems = (record, choices) => [
  ...whateverIsPlayed(record, brokenRules(record, choices), brokenRules),
  ...misspellings(record),
  ...ledgerProblems(record),
  ...countProblems(record),
  ...countsOutOfRange(record),
];

let last = null;

/** `own` are the entries that a player wrote, by kind. */
export function recordsFor(game, character, own = {}) {
  const campaign = typeof character.campaign === "string" ? character.campaign : "";
  // What was worked out for the game's entries holds from one tap to the next.
  const key = JSON.stringify([campaign, own]);
  if (last?.key === key && last.records.game === game && !last.records.failures.length) {
    last.records.budget.steps = STEPS;
    return last;
  }
  const records = new Records(game, campaign);
  const problems = [];
  for (const kind of game.kinds.values()) {
    const sound = [];
    records.own.set(kind.name, sound);
    for (const typed of written(own, kind.name) ?? []) {
      const { data, unfit } = judgeEntry(records, kind, typed);
      if (!data.name) continue;
      sound.push(data);
      problems.push(...unfit.map((problem) => ({ ...problem, at: [], data })));
    }
  }
  return (last = { key, records, problems });
}

/** The tidied `data` and its `record`; the `own` entries that it names; and all their `problems`. */
export function judge(game, { character, own, sentAs, copyOf }) {
  const { records, problems: ownProblems } = recordsFor(game, character, own);
  const { data, record, unfit } = judgeEntry(records, game.character, character, say("Your character"));
  const [used, choices] = [ownEntriesUsed(record), choicesOf(record)];
  const problems = [...unfit, ...ruleProblems(record, choices)];
  // The one of that name on the site may be this very character, once it was sent or if it began as that one.
  const isThatOne = [sentAs, copyOf].includes(data.name);
  if (data.name && !isThatOne && game.character.typed.has(fold(data.name))) {
    const message = say("There is already one named “{name}”; choose another name", data);
    problems.unshift({ code: "duplicate-name", severity: "error", at: ["name"], message });
  }
  const published = JSON.stringify(game.character.typed.get(fold(sentAs ?? "")) ?? "");
  for (const one of used) {
    const namesake = one.kind.typed.get(fold(one.data.name));
    if (namesake && !published.includes(JSON.stringify(namesake.name))) {
      const message = say("The site now has another “{name}”; give your own a new name", one.data);
      problems.push({ code: "duplicate-name", severity: "error", at: [], message });
    }
    problems.push(...ownProblems.filter((problem) => problem.data === one.data));
    problems.push(...ruleProblems(one).map((problem) => ({ ...problem, at: [], causes: [] })));
  }
  for (const one of [record, ...used]) for (const name of one.kind.derived.keys()) one.get(name);
  const shown = {
    stats: shownStats(record),
    modified: modifiedFields(record),
    tracks: tracks(record),
    cards: heldCards(record),
    odds: oddsTables(record),
  };
  const failures = records.failures.map(({ formula, fault, code }) => [say(fault, { formula }), code]);
  for (const [message, code = "formula-failed"] of new Map(failures)) {
    problems.push({ code, severity: "error", at: [], message });
  }
  const isLegal = problems.every((problem) => problem.severity !== "error");
  return { data, record, own: used, problems, isLegal, choices, ...shown };
}

/** The records of the player's own entries that this one names, and that those name in turn. */
function ownEntriesUsed(character) {
  const found = new Set([character]);
  const visit = (value) => {
    if (Array.isArray(value)) return value.forEach(visit);
    if (!(value instanceof Record)) return value?.values && visit([value.behind, ...value.values.values()]);
    if (value.loose) visit([value.loose, ...value.values.values()]);
    else if (value.isOwn) found.add(value);
  };
  for (const record of found) visit([...record.kind.fields.keys()].map((name) => record.get(name)));
  return [...found].slice(1);
}
