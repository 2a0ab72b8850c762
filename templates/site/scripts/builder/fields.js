// An entry's fields as formulas see them, as in games/values.py. In an entry's data, a field with
// `keys` is a list of pairs.
import { originalName } from "./game-words.js";
import { compare, exact } from "./numbers.js";
import { printedName } from "./printing.js";
import { identity, Item, Thing } from "./values.js";

/** A field may be called "constructor", which every object seems to have. */
export const written = (data, name) =>
  (data && Object.hasOwn(data, name) ? data[name] : null) ?? null;

export const holdsNumbers = (field) => ["integer", "number", "scale"].includes(field.type);
export const isScore = (field) => holdsNumbers(field) && !field.many;
export const isSingle = (field) =>
  !field.many && !field.keys && !["group", "markdown"].includes(field.type);
export const ownFields = (kind) =>
  [...kind.fields.values()].filter((field) => !field.shared && !field.generated);
export const partsOf = (field) => [...field.fields.values(), ...field.state.values()];
export const holdsEntries = (field) =>
  field.held !== false && Boolean(field.kind || field.keys?.kind || partsOf(field).some(holdsEntries));
/** What `from` and `choose` are about. */
export const choosing = (field) => (field.keys && (field.keys.kind || !(field.kind || field.choices.length)) ? field.keys : field);
/** An entry that a field names is its name alone, until it has a state of its own. */
export const withState = (own) => (typeof own === "string" ? { name: own } : own);
export const itemLabel = (field, name) => (field.item_label ?? "{name}").split("{name}").join(name);

/** The names that an entry has without listing them, each unless a field says no. */
function implied(field, data, fields) {
  const isOn = (name) => !fields.has(name) || (written(data, name) ?? fields.get(name).default);
  return field.implied.filter(([, name]) => isOn(name)).map(([id]) => id);
}

export function fieldValue(field, data, record) {
  const own = written(data, field.name) ?? field.default ?? null;
  if (field.keys) return (own ?? []).map(([name, one]) => keyItem(field, name, one, record));
  if (!field.many) return single(field, own, record);
  const unsaid = implied(field, data, record.kind.fields).map((id) => single(field, id, record));
  return joined(
    (own ?? []).map((one) => single(field, one, record)),
    unsaid,
  );
}

function single(field, own, record) {
  if (field.fields.size) {
    const values = [...field.fields].map(([name, part]) => [name, fieldValue(part, own, record)]);
    return new Thing(values, { present: Object.keys(own ?? {}).length > 0 });
  }
  if (field.kind && own !== null) {
    const state = [...field.state].map(([name, part]) => [name, fieldValue(part, withState(own), record)]);
    return record.hold(record.named(field.kind, withState(own).name), state);
  }
  if (field.type === "text" && own && !field.shared) return originalName(own);
  return typeof own === "number" ? exact(own) : own;
}

export function keyItem(field, key, own, record) {
  const entry = field.keys.kind ? record.named(field.keys.kind, key) : null;
  const name = entry ? entry.get("name") : originalName(key);
  const label = itemLabel(field, entry?.entryName ?? printedName(field, name));
  const value = single(field, own, record);
  return new Item({ name, label, value }, record.hold(entry, [], value));
}

/** All that a field's value names. Each is `one` entry or choice, with any `value` under that name. */
export function namedIn(field, whole, above = []) {
  const path = [...above, field.name];
  return [whole].flat().flatMap((item) => {
    const one = field.keys ? item.get("value") : item;
    const key = field.keys && (item.behind ?? (field.keys.choices.length ? item.get("name") : null));
    const isWritten = !field.implied.some(([id]) => identity(id) === identity(one));
    return [
      ...(key ? [{ field, one: key, path, isKey: true, value: one, isWritten }] : []),
      ...(one !== null && (field.kind || field.choices.length) ? [{ field, one, path, isKey: false, value: null, isWritten }] : []),
      ...(one === null ? [] : partsOf(field).flatMap((part) => namedIn(part, one.get(part.name), path))),
    ];
  });
}

function joined(first, more) {
  const held = new Set(more.length ? first.map(identity) : []);
  return [...first, ...more.filter((one) => !held.has(identity(one)))];
}

const byIdentity = (items) => new Map(items.map((one) => [identity(one), one]));

/** A field's value now, given that at creation and that under `advances`. */
export function advanced(field, start, advance) {
  if (field.many) return joined(start, advance);
  if (!field.keys) {
    return advance !== null && (start === null || compare(advance, start) > 0) ? advance : start;
  }
  const now = byIdentity(start);
  for (const [key, one] of byIdentity(advance)) {
    const [first, value] = [now.get(key), one.get("value")];
    if (!first || compare(value, first.get("value")) > 0)
      now.set(key, first?.with({ value }) ?? one);
  }
  return [...now.values()];
}

/** Each number that can advance, with its `field`, its `start`, and any `advance`. */
export function traits(record) {
  const fields = record.kind.advancing.map((name) => record.kind.fields.get(name));
  return fields.filter(isScore).flatMap(({ name: field, keys, label }) => {
    const [start, advance] = ["start", "advances"].map((group) => record.get(group).get(field));
    const value = record.unmodified(field);
    if (!keys) {
      return value === null ? [] : [new Item({ name: label, label, value, field, start, advance })];
    }
    const [starts, advances] = [start, advance].map(byIdentity);
    const among = (items, one) => items.get(identity(one))?.get("value") ?? null;
    return value.map((one) =>
      one.with({ field, start: among(starts, one), advance: among(advances, one) }),
    );
  });
}
