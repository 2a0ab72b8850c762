// An entry's own values that are changed in play, as in games/states.py.
import { ownFields, written } from "./fields.js";
import { wordFor } from "./game-words.js";
import { Case, Record } from "./records.js";
import { ALL } from "./tracks.js";
import { identity, Item } from "./values.js";

const known = new WeakMap();
const isCounted = ({ type, many, keys }) => ["boolean", "integer"].includes(type) && !many && !keys;
export const playedParts = (field) => [...field.state.values()].filter((one) => isCounted(one) && one.in_play !== false);

/** For the words beside an item's boxes, which need not say the same again. */
export function lessPlayed(field) {
  const played = playedParts(field);
  return played.length ? { ...field, state: new Map([...field.state].filter(([, one]) => !played.includes(one))) } : field;
}

function trackOf(record, key, field, path, value, endings = []) {
  const rests = record.records.game.rests.filter((one) => one.settings.resets?.includes(path) || endings.includes(one));
  const isSwitch = field.type === "boolean";
  return {
    key,
    label: field.label,
    start: Number(field.default ?? 0),
    now: Number(value ?? 0),
    cap: isSwitch ? 1 : (field.max ?? null),
    least: field.min ?? 0,
    refills: rests.map(({ name }) => [name, ALL]),
    about: "",
    is_switch: isSwitch,
    is_field: true,
  };
}

function options(record, field) {
  const [held, usual] = [record.get(field.name), field.default ?? []].map((all) => all.map(identity));
  const kind = record.records.game.kinds.get(field.kind);
  const own = (record.records.own.get(field.kind) ?? []).map(({ name }) => name);
  const { rests } = record.records.game;
  const ended = rests.map((rest) => (new Case(record.campaign, rest).value("ends") ?? []).map(identity));
  return [...new Set(kind ? [...kind.entries.keys(), ...own] : field.choices)].map((name) => {
    const label = kind ? record.named(field.kind, name).entryName : wordFor(name);
    const option = { type: "boolean", label, default: usual.includes(identity(name)) };
    const [isHeld, endings] = [held.includes(identity(name)), rests.filter((_, at) => ended[at].includes(identity(name)))];
    return { field, name, track: trackOf(record, `${field.name} ${name}`, option, field.name, isHeld, endings) };
  });
}

export const partKey = (field, name, nth, part) => [field.name, name, nth ? nth + 1 : [], part.name].flat().join(" ");

function parts(record, field) {
  const items = playedParts(field).length ? [record.get(field.name)].flat().filter(Boolean) : [];
  return items.flatMap((item, at) => {
    const name = item.get("name");
    const nth = items.slice(0, at).filter((one) => one.get("name") === name).length;
    return playedParts(field).map((part) => {
      const track = trackOf(record, partKey(field, name, nth, part), part, `${field.name}.${part.name}`, item.get(part.name));
      return { field, name, part, item, nth, track: { ...track, about: item.entryName } };
    });
  });
}

export function states(record) {
  const itself = (field) => ({ field, name: "", track: trackOf(record, field.name, field, field.name, record.get(field.name)) });
  const switches = (field) => (!field.in_play ? [] : field.many ? options(record, field) : [itself(field)]);
  if (!known.has(record)) known.set(record, ownFields(record.kind).flatMap((one) => [...switches(one), ...parts(record, one)]));
  return known.get(record);
}

/** The entry that an item of a list is, or names. */
export const recordOf = (item) => (item instanceof Item ? item.behind : item instanceof Record ? item : null);

/** What is changed in play of a held item, or just one `part` of that. */
export function stateOf(record, given, part = null) {
  const item = recordOf(given);
  const alike = item ? states(record).filter((one) => one.item?.data === item.data) : [];
  const own = alike.some((one) => one.item === item) ? (one) => one.item === item : (one) => !one.nth;
  return alike.filter((one) => own(one) && (!part || part === one.part.name)).map(({ track }) => track);
}

/** That of a boolean that is changed in play, or of a name in such a list. */
export const switchOf = (record, field, name = "") =>
  states(record).find((one) => one.field.name === field && !one.part && identity(one.name) === identity(name))?.track;

/** Puts a count into the data of a character, as pipeline/updating.py does. */
export function setState(whole, { field, name, part, nth = 0, track }, count) {
  const value = track.is_switch ? count > 0 : count;
  const isGained = written(whole.advances, field.name)?.some?.((one) => identity(one.name ?? one) === identity(name));
  const character = isGained ? whole.advances : whole;
  const items = [written(character, field.name) ?? field.default ?? []].flat();
  const place = [...items.keys()].filter((at) => name && identity(items[at].name ?? items[at]) === identity(name))[nth] ?? items.length;
  const item = items[place] ?? name;
  if (part) items[place] = { ...(item.name ? item : { name: item }), [part.name]: value };
  else items.splice(place, 1, ...(value ? [item] : []));
  character[field.name] = field.many ? items : part ? items[0] : value;
}
