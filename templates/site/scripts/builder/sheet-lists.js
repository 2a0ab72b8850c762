// The blocks that set out a list, as in games/sheet/lists.py.
import { card, heldCards } from "./cards.js";
import { ownFields } from "./fields.js";
import { wordFor } from "./game-words.js";
import { approximate, ceil, exact, numberText } from "./numbers.js";
import { blockRows, handOf, lineRows, linesOf, MOST_ROWS, padded, rowOf, scaleOf, shownField } from "./sheet-rows.js";
import { recordOf, stateOf, switchOf } from "./states.js";
import { singleText, wholeCount } from "./stats.js";
import { asText, identity } from "./values.js";

const [MOST_STEPS, MOST_ON_A_STEP, USUAL_STEPS, USUAL_SLOTS] = [30, 8, 4, 8];

const firstScale = ({ record, clause }) => clause.settings.rows.map((line) => scaleOf(record.kind, line)).find(Boolean);

/** The highest whole numbers from one to the other. */
function span(lowest, highest) {
  const length = Math.min(highest - lowest + 1, MOST_STEPS);
  return Array.from({ length }, (_, at) => highest - length + 1 + at);
}

function stepRow(scale, number, parts = []) {
  const step = exact(number);
  return rowOf({ label: scale?.label(step) ?? "", number, figure: scale?.figure(step) ?? numberText(step), parts });
}

/** From the top down, and always far enough to hold every name. */
export function steps(block) {
  const [isPyramid, scale] = [block.clause.name === "pyramid", firstScale(block)];
  const held = blockRows(block, false).filter(({ number }) => number !== null);
  const numbers = held.map(({ number }) => number);
  const given = (key) => (block.value(key) === null ? undefined : approximate(block.value(key)));
  const bound = (key) => given(key) ?? (isPyramid ? undefined : scale?.[key]);
  const lowest = bound("lowest") ?? 1;
  const highest = bound("highest") ?? (held.length ? Math.max(...numbers) : lowest + USUAL_STEPS - 1);
  const ends = [Math.min(lowest, ...numbers), Math.max(highest, ...numbers)].map(Math.trunc);
  const room = (step) =>
    block.value("count", { step: exact(step) }) ?? (step < lowest ? 0n : exact(highest - step + 1));
  const row = (step) => {
    const names = held.filter(({ number }) => number === step);
    return stepRow(scale, step, padded(names, isPyramid ? Math.min(wholeCount(room(step)), MOST_ON_A_STEP) : 0));
  };
  return { rows: [...new Set([...span(...ends), ...numbers])].sort((a, b) => b - a).map(row) };
}

/** The first scale among its lines gives the steps. A row that is not on it has none. */
export function ranks(block) {
  const scale = firstScale(block);
  const all = span(scale.lowest, scale.highest).map((number) => stepRow(scale, number));
  const rows = linesOf(block).flatMap((line) => {
    const parts = scaleOf(block.record.kind, line.clause) === scale ? all : [];
    const found = lineRows(line).filter((row) => row.label || row.value);
    return found.map((row) => ({ ...row, parts, note: line.text("note") }));
  });
  return { rows, steps: all };
}

export const hasOptions = (field) =>
  Boolean(field.keys || field.kind || field.choices.length || (field.many && field.type === "text"));

export function ticks(block) {
  const { record, clause } = block;
  const rows = linesOf(block).flatMap((line) => {
    const field = shownField(record.kind, line.clause.settings.show);
    if (!field || !hasOptions(field)) {
      return lineRows(line).map((row) =>
        rowOf({ label: row.label || row.value, field: row.field, note: row.note, held: row.held, switch: switchOf(record, row.field) }),
      );
    }
    const { kind, choices } = field.keys ?? field;
    const listed = () => (field.in_play ? record.get(`every ${kind}`) : record.records.game.kinds.get(kind).entries.keys());
    const everything = kind ? [...listed()] : choices;
    return options(record, field, "from" in clause.settings ? (block.value("from") ?? []) : everything);
  });
  return { rows: padded(rows, block.value("count", { step: null })) };
}

/** Those offered, then any others that the character has. */
function options(record, field, offered) {
  const byIdentity = (all) => new Map(all.filter((one) => one !== null).map((one) => [identity(one), one]));
  const [held, cards] = [byIdentity([record.get(field.name)].flat()), heldCards(record, [field])];
  const { kind } = field.keys ?? field;
  return [...new Map([...byIdentity(offered), ...held])].map(([key, option]) => {
    const entry = kind ? record.named(kind, typeof option === "string" ? option : option.get("name")) : null;
    return rowOf({
      label: entry?.entryName ?? wordFor(asText(option)),
      field: field.name,
      note: field.keys && held.has(key) ? singleText(field, option.get("value")) : "",
      held: held.has(key),
      entry,
      switch: switchOf(record, field.name, entry?.get("name") ?? asText(option)),
      tracks: held.has(key) ? stateOf(record, option) : [],
      card: entry?.kind.card && (cards.find((one) => one.record.data === entry.data) ?? card(entry)),
    });
  });
}

/** What has a size of 0 comes last, and has no number. */
export function slots(block) {
  const [rows, weightless] = [[], []];
  for (const line of linesOf(block)) {
    const { settings } = line.clause;
    const size = Math.min(Number(ceil(line.value("size") ?? 1n)), MOST_ROWS);
    const isList = shownField(block.record.kind, settings.show)?.many && !("value" in settings);
    const unlabelled = isList || (line.item !== null && !("label" in settings));
    for (const row of lineRows(line)) {
      const [value, label] = unlabelled ? [row.value || row.label, ""] : [row.value, row.label];
      (size > 0 ? rows : weightless).push({ ...row, label, value, figure: line.text("mark"), held: false });
      const length = Math.min(size - 1, MOST_ROWS - rows.length);
      rows.push(...Array.from({ length }, () => rowOf({ note: value || label, held: true })));
    }
  }
  const count = block.value("count", { step: null });
  const room = count === null ? rows.length || USUAL_SLOTS : wholeCount(count);
  const marked = (row, mark) => ({ ...row, figure: row.figure || mark });
  const numbered = padded(rows, room).map((row, at) => marked(row, at < room ? `${at + 1}` : `+${at + 1 - room}`));
  return { rows: [...numbered, ...weightless.map((row) => marked(row, "–"))] };
}

export const fieldsOf = ({ record, clause }) =>
  clause.settings.names.flatMap((name) => shownField(record.kind, name) ?? []);

export function cards(block) {
  const { record } = block;
  const every = [...record.kind.heldLists.values(), ...ownFields(record.kind)];
  const fields = every.filter((field) => fieldsOf(block).includes(field));
  const namesakes = (item) => handOf(record).filter((one) => one.record.data === recordOf(item).data);
  const cardsOf = (field) =>
    record.kind.heldLists.has(field.name) ? record.get(field.name).flatMap(namesakes) : heldCards(record, [field]);
  const key = (one) => JSON.stringify([one.record.kind.name, one.name, one.effects, one.tracks]);
  const inPlay = (one, tracks = stateOf(record, one.record)) => {
    return { ...one, tracks, facts: one.facts.filter((fact) => tracks.every(({ label }) => label !== fact.label)) };
  };
  const once = new Map(fields.flatMap(cardsOf).map((one) => inPlay(one)).map((one) => [key(one), one]));
  return { cards: [...once.values()].sort((a, b) => a.drawback - b.drawback) };
}
