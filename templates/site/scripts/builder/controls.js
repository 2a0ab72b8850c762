// The controls for a field of any shape. `desk` has the `game`, the `draft`, its `verdict`, and `pick`.
import { tile } from "./card-views.js";
import { rolledAgain } from "./choosing.js";
import { button, element, fill, icon, iconButton, newId } from "./dom.js";
import { holdsNumbers, withState } from "./fields.js";
import { originalName, wordFor } from "./game-words.js";
import { firstNumber, stepFor, usualNames } from "./hints.js";
import { input, text, tick } from "./inputs.js";
import { guides, showChoices } from "./leading.js";
import { capital, fold } from "./names.js";
import { closeUp } from "./played.js";
import { entryName, printedName } from "./printing.js";
import { fieldSlot, itemSlot, namedSlot } from "./slots.js";

const MOST_ROWS_OF_KEYS = 40;

export const isOnOneLine = (field) => !field.many && !field.keys && !field.fields.size && !field.kind;

/** Where the problems of the field at a path are shown. */
export const faultsOf = (path) => element("ul.faults", { "data-at": path.join("."), id: newId() });

/** With its label and its help. A `heading` takes the place of a group's plain label. */
export function control(desk, field, slot, heading = "span") {
  const [id, faults] = [newId(), faultsOf(slot.path)];
  const help = field.help && !field.shared && element("p.note", null, field.help.replaceAll("`", ""));
  const guide = { field };
  const guided = (made) => {
    made.toggleAttribute("data-limited", Boolean(field.limit));
    guides.set(made, guide);
    return made;
  };
  if (isOnOneLine(field)) {
    const sort = holdsNumbers(field) ? ".number" : field.type === "boolean" ? ".tick" : "";
    const own = withDie(desk, field, slot, () => input(field, slot, { id, "aria-describedby": faults.id }));
    const made = element(`div.field${sort}`, null, element("label", { for: id }, field.label), own, help, faults);
    guide.refresh = ({ offered }) => {
      for (const one of made.querySelectorAll("option[value]")) {
        one.hidden = one.disabled = !one.selected && !offered.has(fold(one.value));
      }
    };
    return guided(made);
  }
  const legend = element("legend", null, element(heading, null, field.label));
  const all = withDie(desk, field, slot, () => contents(desk, field, slot, guide));
  return guided(element("fieldset.field", null, legend, help, all, faults));
}

/** What `draw` gives, and if the game rolls this field or picks it from a list, a button that rolls it again. */
function withDie(desk, field, slot, draw) {
  const step = slot.isOfAnEntry ? null : stepFor(desk.game, slot.path);
  // Names that are chosen from a few have a row each, and so a button each.
  if (!step?.is_random || hasFixedRows(field)) return draw();
  const holder = element("div", { "aria-live": "polite" }, draw());
  const die = iconButton("dices", say("Roll {name}", { name: field.label }), () => {
    slot.set(rolledAgain({ ...step, field }, slot.get(), desk.verdict.record));
    fill(holder, draw());
  });
  return element("div.with-die", null, holder, die);
}

const hasFixedRows = ({ keys }) => keys?.choices.length > 0 && keys.choices.length <= MOST_ROWS_OF_KEYS;

function contents(desk, field, slot, guide = {}) {
  const names = field.keys ?? field;
  if (names.kind) return chosenEntries(desk, field, slot, guide);
  if (hasFixedRows(field)) {
    const row = (name) => control(desk, { ...oneOf(field), label: wordFor(name) }, namedSlot(slot, name));
    return field.keys.choices.map(row);
  }
  if (field.many && field.choices.length) return ticks(field, slot, guide);
  if (field.many || field.keys) return rows(desk, field, slot);
  const offered = [...field.fields.values()].filter((one) => one.in_builder !== false);
  return offered.map((one) => control(desk, one, fieldSlot(slot, one.name)));
}

/** The field of one of a list's values. */
function oneOf(field) {
  const examples = field.keys ? [] : field.examples;
  return { ...field, many: false, keys: undefined, default: undefined, help: "", examples, limit: null, whole: field };
}

function valueControl(desk, field, slot, label) {
  const one = { ...oneOf(field), label };
  return isOnOneLine(one) ? input(one, slot, { "aria-label": label }) : contents(desk, one, slot);
}

const firstValue = (field) => (holdsNumbers(field) ? firstNumber(field) : field.type === "boolean" || null);

/** A list starts as its default, which is then the player's to change. */
function listSlot(field, slot) {
  return { ...slot, get: () => slot.get() ?? structuredClone(field.default ?? []) };
}

/** A choice that `repeats` is counted, rather than ticked. */
function ticks(field, slot, guide) {
  const list = listSlot(field, slot);
  const times = (choice) => list.get().filter((one) => one === choice).length;
  const option = (choice) => {
    const label = capital(wordFor(choice));
    const set = (count) => list.set([...list.get().filter((one) => one !== choice), ...Array(count).fill(choice)]);
    if (!(field.repeats && field.limit)) return element("label", null, tick(times(choice) > 0, (on) => set(Number(on))), label);
    const lower = iconButton("minus", say("{label}: lower", { label }), () => set(Math.max(0, times(choice) - 1)));
    const higher = iconButton("plus", say("{label}: higher", { label }), () => set(times(choice) + 1));
    return element("div.counted", null, element("span", null, label), element("div.setter", null, lower, element("output"), higher));
  };
  const options = field.choices.map(option);
  guide.refresh = ({ offered, addable }) =>
    field.choices.forEach((choice, at) => {
      const [taking, tally] = [":scope > input, button:last-child", "output"].map((one) => options[at].querySelector(one));
      options[at].hidden = !times(choice) && !offered.has(fold(choice));
      taking.disabled = !addable.has(fold(choice)) && !taking.checked;
      if (tally) tally.value = times(choice);
    });
  return element("div.ticks", null, options);
}

/** Rows that are typed in: values, or names with values. */
function rows(desk, field, slot) {
  const [list, holder] = [listSlot(field, slot), element("div.rows")];
  const suggestions = element("datalist", { id: newId() });
  const suggest = () => {
    const taken = list.get().map(([name]) => name && originalName(name));
    const usual = field.keys.choices.length || slot.isOfAnEntry ? field.keys.choices : usualNames(desk.verdict.record, slot.path);
    fill(
      suggestions,
      usual
        .filter((name) => !taken.includes(name))
        .map((name) => element("option", { value: printedName(field, name) })),
    );
  };
  function row(_, at) {
    const [own, about] = [itemSlot(list, at), { label: field.label, number: at + 1 }];
    const naming = {
      "aria-label": say("{label} {number}: name", about),
      placeholder: say("Name"),
      list: suggestions.id,
    };
    const name = field.keys && text(field.keys, itemSlot(own, 0), { ...naming, focus: suggest });
    const called = `${about.label} ${about.number}`;
    const value = valueControl(desk, field, field.keys ? itemSlot(own, 1) : own, called);
    const remove = iconButton("x", say("Remove {name}", { name: called }), () => {
      list.set(list.get().filter((_, place) => place !== at));
      draw();
      add.focus();
    });
    return element(name ? "div.row.named" : "div.row", null, name, element("div.value", null, value), remove);
  }
  const draw = () => fill(holder, list.get().map(row));
  const add = button(
    ".add",
    () => {
      list.set([...list.get(), field.keys ? [null, firstValue(field)] : firstValue(field)]);
      draw().lastChild.querySelector("input, select, textarea, button").focus();
    },
    icon("plus"),
    say("Add"),
  );
  add.setAttribute("aria-label", say("Add to {label}", field));
  return [draw(), add, suggestions];
}

/** The entries that a field names, each with any value, and a way to choose more. */
function chosenEntries(desk, field, slot, guide) {
  const isList = field.many || field.keys;
  const single = {
    ...slot,
    get: () => [slot.get() ?? field.default ?? []].flat(),
    set: (all) => slot.set(all.at(-1) ?? null),
  };
  const [list, holder] = [isList ? listSlot(field, slot) : single, element("ul.chosen")];
  const kind = desk.game.kinds.get((field.keys ?? field).kind);
  const nameOf = (item) => (field.keys ? item[0] : withState(item).name);
  const itemOf = (name) => (field.keys ? [name, firstValue(field)] : name);
  const change = (items) => {
    list.set(items);
    draw();
    showChoices(holder.closest("fieldset").parentNode, desk.verdict.choices);
  };
  const advanced = desk.game.character.advancing.length && slot.path[0] === "advances" ? desk.game.character.fields.get(field.name) : null;
  const choice = {
    kind,
    isList,
    // The value under an entry's name may be another entry, which no `from` is about.
    field: field.whole?.keys?.kind ? field : (field.whole ?? advanced ?? field),
    unsaid: field.implied.map(([id]) => id),
    has: (name) => list.get().some((item) => nameOf(item) === name),
    add: (name) => change([...list.get(), itemOf(name)]),
    drop: (name) => change(list.get().filter((item) => nameOf(item) !== name)),
    rename: (old, name) =>
      change(list.get().map((item) => (nameOf(item) !== old ? item : field.keys ? [name, item[1]] : item.name ? { ...item, name } : name))),
  };
  function row(item, at) {
    const name = nameOf(item);
    const record = desk.verdict.record.named(kind.name, name);
    const called = entryName(kind, name);
    const remove = () => {
      closeUp(field, list.get().map(nameOf), at);
      change(list.get().filter((_, place) => place !== at));
      add.focus();
    };
    const again = field.repeats && iconButton("plus", say("{label}: one more", { label: called }), () => choice.add(name));
    if (again) again.dataset.again = name;
    const buttons = [
      record?.isOwn && iconButton("pencil", say("Edit {name}", { name }), () => desk.write(choice, name, add)),
      again,
      iconButton("x", say("Remove {name}", { name: called }), remove),
    ];
    const value = field.keys && valueControl(desk, field, itemSlot(itemSlot(list, at), 1), called);
    const own = itemSlot(list, at);
    const held = { ...own, get: () => withState(own.get()) };
    const offered = [...field.state.values()].filter((one) => one.in_builder !== false);
    const state = offered.map((one) => control(desk, one, fieldSlot(held, one.name)));
    return tile(record, name, buttons, value || (state.length > 0 && element("div.state", null, state)));
  }
  const draw = () => fill(holder, list.get().map(row));
  const label = say("Choose {label}", { label: isList ? kind.pluralLabel : kind.label });
  const add = button(".add", () => desk.pick(choice), icon("search"), label);
  guide.refresh = (limits) => {
    for (const again of holder.querySelectorAll("[data-again]")) {
      const key = fold(again.dataset.again);
      again.hidden = !limits.addable.has(key) || !limits.toTake([limits.allowed.get(key)]).length;
    }
  };
  guide.open = (offer) => desk.pick(choice, offer);
  return [draw(), add];
}
