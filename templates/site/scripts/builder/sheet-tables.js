// The `table` block, as in games/sheet/tables.py. A screen has no rows to write in.
import { ownFields } from "./fields.js";
import { labelFor } from "./game-words.js";
import { inWords } from "./names.js";
import { Record } from "./records.js";
import { shownField } from "./sheet-rows.js";
import { stateOf } from "./states.js";
import { fieldText, singleText, stat } from "./stats.js";
import { asText, Item } from "./values.js";

const cellOf = (label, tracks = []) => ({ label, field: "", tracks, toString: () => label });

export function table(block) {
  const { record, clause } = block;
  const [name, field] = [clause.settings.table, shownField(record.kind, clause.settings.table)];
  if (name && !field) {
    const found = record.records.rules.tables[name];
    return found ? { title: found.title, tables: [{ written: found, ...found }] } : {};
  }
  const [columns, rows] = field ? ofList(block, field) : workedOut(block);
  const own = { columns, rows: rows.filter((row) => row.some(({ label }) => label)) };
  return own.rows.length ? { tables: [{ written: own, ...own }], is_own: true } : {};
}

function ofList({ record, clause }, field) {
  const every = columnsOf(record.records.game, field);
  const keys = clause.settings.fields ?? [...every.keys()];
  const items = record.get(field.name).filter((one) => one !== null);
  const row = (item) => keys.map((key) => cellOf(cell(field, item, key), stateOf(record, item, key)));
  return [keys.map((key) => every.get(key)), items.map(row)];
}

function workedOut({ record, clause: { settings } }) {
  const text = (formula, variables) => asText(record.value(formula, variables)).trim();
  const played = (item, part) => (part ? stateOf(record, item, part) : []);
  const row = ({ clause, variables, item }) =>
    clause.settings.cells.map((one) => cellOf(text(one, variables), played(item, partNamed(one.tree))));
  return [settings.headings.map((one) => text(one)), settings.table_rows.flatMap((one) => record.cases(one)).map(row)];
}

/** Of a cell that is just `{g.worn}`, "worn". */
function partNamed({ op, value, parts }) {
  if (["text", "said"].includes(op) && parts.length === 1) return partNamed(parts[0]);
  return op === "dot" && parts[0].op === "variable" && value;
}

function columnsOf(game, field) {
  const kind = game.kinds.get((field.keys ?? field).kind);
  const name = ["name", kind ? inWords(kind.label) : sayAs("of a thing", "Name")];
  const value = ["value", field.scale ? labelFor(field.scale.name) : say("Value")];
  const fields = [...field.fields.values(), ...(kind ? [...field.state.values(), ...ownFields(kind)] : []).filter((one) => one.type !== "markdown")];
  const derived = [...(kind?.derived.values() ?? [])].filter((one) => !one.settings.hidden);
  return new Map([
    ...(field.keys || !field.fields.size ? [name] : []),
    ...(field.keys && !field.fields.size ? [value] : []),
    ...fields.map((one) => [one.name, one.label]),
    ...derived.map((one) => [one.name, labelFor(one.name)]),
  ]);
}

function cell(field, item, key) {
  const [group, record] = item instanceof Item ? [item.get("value"), item.behind] : [item, item];
  if (field.fields.has(key)) return fieldText(field.fields.get(key), group.get(key));
  if (["name", "value"].includes(key)) return key === "name" && field.keys ? asText(item) : singleText({ ...field, state: new Map() }, group);
  if (!(record instanceof Record) || record.get(key) === null) return "";
  const own = field.state.get(key) ?? record.kind.fields.get(key);
  return own ? fieldText(own, record.get(key)) : stat(record, key).text;
}
