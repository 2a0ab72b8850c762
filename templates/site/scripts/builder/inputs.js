// The control for one value: a text, a number, a step of a scale, a choice or a tick.
import { element, iconButton } from "./dom.js";
import { holdsNumbers } from "./fields.js";
import { originalName, wordFor } from "./game-words.js";
import { firstNumber } from "./hints.js";
import { capital } from "./names.js";
import { printed } from "./printing.js";
import { bounds } from "./shape.js";

/** `naming` has the attributes that tie it to its label: an `id`, or an `aria-label`. */
export function input(field, slot, naming) {
  if (holdsNumbers(field)) return stepper(field, slot, naming);
  if (field.type === "boolean") return tick(slot.get() ?? usualValue(field), slot.set, naming);
  if (!field.choices.length) return text(field, slot, naming);
  return select(
    field,
    field.choices.map((choice) => [choice, capital(wordFor(choice))]),
    slot,
    naming,
  );
}

const usualValue = (field) => (field.many || field.keys ? null : (field.default ?? null));

export function tick(checked, set, naming) {
  const change = ({ target }) => set(target.checked);
  return element("input", { type: "checkbox", checked, change, ...naming });
}

export function text(field, slot, naming) {
  const example = field.examples.flat().find((one) => typeof one === "string");
  const placeholder =
    printed(field, usualValue(field)) ?? (example && say("e.g. {text}", { text: wordFor(example) }));
  const own = field.type === "markdown" ? { rows: "3" } : { type: "text", autocomplete: "off" };
  // A word of the game's is kept as its file has it, which holds in every language.
  const kept = (typed) => (field.type === "text" && !field.shared ? originalName(typed) : typed);
  const input = ({ target }) => slot.set(kept(target.value) || null);
  const made = element(own.rows ? "textarea" : "input", {
    ...own,
    dir: "auto",
    placeholder,
    input,
    ...naming,
  });
  made.value = printed(field, slot.get()) ?? "";
  return made;
}

/** `options` are values with their labels. */
export function select(field, options, slot, naming, blank = "–") {
  const now = slot.get() ?? usualValue(field);
  const isListed = now === null || options.some(([value]) => value === now);
  const all = [...(usualValue(field) === null ? [[null, blank]] : []), ...options];
  if (!isListed) all.push([now, String(now)]);
  const change = ({ target }) => slot.set(all[target.selectedIndex][0]);
  const option = ([value, label]) => element("option", { value, selected: value === now }, label);
  return element("select", { change, ...naming }, all.map(option));
}

function stepper(field, slot, naming) {
  const { low, high } = bounds(field);
  const middle = field.scale ? steps(field, slot, naming) : number(field, slot, naming);
  const step = (by) => () => {
    const now = slot.get() ?? usualValue(field);
    const next = typeof now === "number" ? Number((now + by).toFixed(9)) : firstNumber(field);
    const value = Math.max(low, Math.min(next, high));
    middle.value = shownNumber(value);
    slot.set(value);
  };
  const label = naming["aria-label"] ?? field.label;
  return element(
    "div.setter",
    null,
    iconButton("minus", say("{label}: lower", { label }), step(-1)),
    middle,
    iconButton("plus", say("{label}: higher", { label }), step(1)),
  );
}

function steps(field, slot, naming) {
  const { low, high } = bounds(field);
  const numbers = field.scale.names.map((_, at) => field.scale.lowest + at);
  const allowed = numbers.filter((one) => low <= one && one <= high).reverse();
  return select(
    field,
    allowed.map((one) => [one, field.scale.text(BigInt(one))]),
    slot,
    naming,
  );
}

/** What is no number is kept as typed, and reported. A keypad may have only one of the two marks. */
function readNumber(typed) {
  const signed = typed.trim().replace("−", "-");
  const isGrouped = /^[-+]?[1-9]\d{0,2}([.\s]\d{3})+(,\d*)?$/.test(signed);
  const plain =
    spoken.decimalMark === ","
      ? (isGrouped ? signed.replace(/[.\s]/g, "") : signed).replace(",", ".")
      : signed.replace(spoken.decimalMark, ".").replace(/,(?=\d{1,2}$)/, ".");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : typed.trim() || null;
}

const shownNumber = (value) => (typeof value === "number" ? localNumber(String(value)) : value);

function number(field, slot, naming) {
  const made = element("input", {
    type: "text",
    inputmode: bounds(field).low >= 0 && (field.type === "integer" ? "numeric" : "decimal"),
    autocomplete: "off",
    placeholder: shownNumber(usualValue(field)),
    input: ({ target }) => slot.set(readNumber(target.value)),
    ...naming,
  });
  made.value = shownNumber(slot.get()) ?? "";
  return made;
}
