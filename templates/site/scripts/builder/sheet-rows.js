// The rows that a block's lines give, as in games/sheet/rows.py.
import { heldCards } from "./cards.js";
import { itemLabel } from "./fields.js";
import { approximate, isNumber, Scale } from "./numbers.js";
import { printedName } from "./printing.js";
import { Case, Record } from "./records.js";
import { lessPlayed, recordOf, stateOf } from "./states.js";
import { singleText, stat, wholeCount } from "./stats.js";
import { writtenCounts } from "./tracks.js";
import { asText, identity, isTrue } from "./values.js";

export const MOST_ROWS = 200;
const MOST_KEPT_OPEN = 8;
const EMPTY = { label: "", value: "", field: "", number: null, figure: "", step: "", note: "", name: "", parts: [] };
const MOST_DOTS = 12;

export const rowOf = (parts) => ({ ...EMPTY, dots: [], tracks: [], ...parts });

export function withDots(row, filled, most) {
  const length = Math.min(Math.max(filled, most), MOST_DOTS);
  return { ...row, dots: Array.from({ length }, (_, at) => at < Math.trunc(filled)) };
}

export function padded(rows, count) {
  const wanted = Math.min(typeof count === "number" ? count : wholeCount(count), MOST_ROWS);
  return [...rows, ...Array.from({ length: wanted - rows.length }, () => rowOf())];
}

export const isOnScreen = ({ settings }) => settings.only?.includes("screen") ?? true;

/** Each time that one of a block's lines applies. */
export const linesOf = ({ record, clause }) =>
  clause.settings.rows.filter(isOnScreen).flatMap((line) => record.cases(line));

/** With `pad`, a list has rows to write in, as many as its block's `count` asks for. */
export function blockRows(block, pad = true) {
  const [count, options] = [block.value("count", { step: null }), block.value("from") ?? []];
  const rows = linesOf(block).flatMap((line) => lineRows(line, options, pad && count === null));
  return pad ? padded(rows, count) : rows;
}

/** A sheet takes a held list for a field. */
export const shownField = (kind, name) => kind.fields.get(name) ?? kind.heldLists.get(name);

const hands = new WeakMap();
export const handOf = (record) => hands.get(record) ?? hands.set(record, heldCards(record)).get(record);

/** What is changed in play of a held item: its state, and the uses of its card. */
function inPlay(record, given) {
  const item = recordOf(given);
  if (!item?.kind.card?.settings.boxes) return stateOf(record, item);
  const card = handOf(record).find((one) => one.record.data === item.data && one.boxes);
  const uses = ({ countKey: key, boxes: cap, refills, name: about }) => {
    const left = writtenCounts(record).find((one) => identity(one) === identity(key))?.get("value") ?? cap;
    return { key, label: say("Uses left"), start: cap, now: Math.min(Number(left), cap), cap, refills, about };
  };
  return [...stateOf(record, item), ...(card ? [uses(card)] : [])];
}

export const derivedLabel = (record, name) => new Case(record, record.kind.derived.get(name)).label;

/** A list gives a row for each item. A derived value with no value gives none. */
export function lineRows(line, options = [], spare = false) {
  const { record, clause } = line;
  const [name, isGiven] = [clause.settings.show ?? "", "value" in clause.settings];
  const field = shownField(record.kind, name);
  let rows;
  if (!name || isGiven) {
    const label = field?.label ?? (name ? derivedLabel(record, name) : line.item === null ? "" : line.label);
    const value = asText(line.value("value")).trim();
    rows = [rowOf({ label, value, figure: value, number: /^\d+$/.test(value) ? Number(value) : null })];
    rows[0].tracks = inPlay(record, line.item);
  } else {
    rows = field ? fieldRows(lessPlayed(field), record.get(name), options, spare) : derivedRows(record, name);
    const items = field?.type === "entry" && !field.keys ? [record.get(name)].flat().filter(Boolean) : [];
    items.forEach((item, at) => (rows[at].tracks = inPlay(record, item)));
  }
  if (rows.length && (isGiven || !(field?.keys || field?.fields.size))) {
    Object.assign(rows[0], { label: line.text("label", rows[0].label), note: line.text("note") });
  }
  if (rows.length && "roll" in clause.settings) rows[0].rolled = rowOf({ label: line.text("roll") });
  if (rows.length && "dots" in clause.settings) {
    const filled = line.value("dots");
    rows[0] = withDots(rows[0], isNumber(filled) ? approximate(filled) : Number(isTrue(filled)), 1);
  }
  return rows.map((row) => ({ ...row, field: name }));
}

export function scaleOf({ fields, derived }, { settings: { show } }) {
  const form = fields.get(show)?.scale ?? derived.get(show)?.settings.format;
  return form instanceof Scale ? form : null;
}

function fieldRows(field, value, options, spare) {
  const usual = spare ? (field.most <= MOST_KEPT_OPEN && field.most) || 1 : 0;
  if (field.keys) {
    const names = options.length ? options.map((one) => asText(one)) : field.keys.choices;
    const rows = new Map([
      ...names.map((name) => [identity(name), valueRow(field, itemLabel(field, printedName(field, name)), null)]),
      ...value.map((item) => [identity(item), valueRow(field, item.get("label"), item.get("value"))]),
    ]);
    return padded([...rows.values()], names.length ? 0 : usual);
  }
  if (field.many) {
    const rows = value.filter((one) => one !== null).map((one) => valueRow(field, "", one));
    return padded(rows, usual).map((row, at) => ({ ...row, label: at ? "" : field.label }));
  }
  if (!field.fields.size) return [valueRow(field, field.label, value)];
  return [...field.fields.values()].flatMap((part) => fieldRows(part, value.get(part.name), [], spare));
}

function valueRow(field, label, value) {
  const row = numbered(label, value === null ? "" : singleText(field, value), value, field.scale);
  return { ...row, is_markdown: field.type === "markdown", entry: value instanceof Record ? value : null };
}

function numbered(label, text, value, scale) {
  const row = rowOf({ label, value: text, figure: text, held: value === true });
  if (!isNumber(value)) return row;
  const isStep = scale instanceof Scale && text === scale.text(value);
  const step = isStep && { figure: scale.figure(value), step: scale.label(value) };
  return { ...row, number: approximate(value), ...step };
}

function derivedRows(record, name) {
  if (!record.kind.derived.has(name)) return [];
  const [whole, { format }] = [stat(record, name), record.kind.derived.get(name).settings];
  const found = (whole.parts ?? [whole]).filter(({ value }) => value !== null);
  return found.map(({ label, text, value }) => numbered(label, text, value, format));
}
