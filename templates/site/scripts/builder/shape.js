// Tidies what was typed, and reports what does not fit its field, as load/shaping/shape.py does.
import { holdsNumbers, withState, written } from "./fields.js";
import { wordFor } from "./game-words.js";
import { fold, oneLine } from "./names.js";

const LONGEST = { name: 2000, key: 200, text: 5000, markdown: 50_000 };
const [MOST_ITEMS, MOST_SHARED_ITEMS, LARGEST] = [500, 100, 1_000_000];
const UNWRITABLE = /(?![\t\n])[\p{Cc}\p{Cs}\ufeff\ufffd-\uffff]/gu;

export const isGroup = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const mostItems = (field) => field.most ?? (field.shared ? MOST_SHARED_ITEMS : MOST_ITEMS);

export function bounds({ min, max, scale }) {
  return { low: min ?? scale?.lowest ?? -Infinity, high: max ?? scale?.highest ?? Infinity };
}

const cleaned = (text) =>
  text
    .replace(/[\u2028\u2029]/g, " ")
    .replace(UNWRITABLE, "")
    .normalize("NFC")
    .trim();

export class Shaper {
  /** Each has its `code`, `message`, and the path that it is `at`. */
  problems = [];

  /** `exists` says whether there is an entry of a kind with a name. */
  constructor(exists) {
    this.exists = exists;
  }

  /** The sound values that `data` has for these fields. */
  group(fields, data, path = []) {
    for (const label of Object.keys(data).filter((name) => !fields.has(name))) {
      this.#fault("unknown-field", path, phrase("The game has no “{label}”"), { label });
    }
    const values = [...fields.values()].map((field) => {
      const [at, faults] = [[...path, field.name], this.problems.length];
      const value = this.#value(field, written(data, field.name), at);
      if (value === null && field.required && faults === this.problems.length) {
        this.#fault("missing-field", at, phrase("{label}: still to be filled in"), field);
      }
      return [field.name, value];
    });
    return Object.fromEntries(values.filter(([, value]) => value !== null));
  }

  #value(field, own, at) {
    if (own === null) return null;
    if (!field.many && !field.keys) return this.#single(field, own, at);
    if (!Array.isArray(own) || (field.keys && !own.every(Array.isArray)))
      return this.#wrong(field, at);
    const faults = this.problems.length;
    const each = own.map((one) =>
      field.keys ? this.#pair(field, one, at) : this.#single(field, one, at),
    );
    const items = each.filter((one) => one !== null);
    const names = field.keys
      ? items.map(([name]) => name)
      : field.kind && !field.repeats
        ? items.map((one) => withState(one).name)
        : [];
    const keys = names.map(fold);
    for (const name of names.filter((_, place) => keys.indexOf(keys[place]) < place)) {
      this.#fault(field.keys ? "duplicate-key" : "listed-twice", at, phrase("“{name}” is listed twice; remove one"), { name });
    }
    const limits = { label: field.label, fewest: field.fewest, most: mostItems(field) };
    if (items.length > limits.most) this.#fault("too-large", at, phrase("{label} can have at most {most}"), limits);
    if (items.length && items.length < limits.fewest && faults === this.problems.length) {
      this.#fault("missing-field", at, phrase("{label} needs at least {fewest}"), limits);
    }
    return items.length ? items : null;
  }

  #pair(field, [key, own], at) {
    const faults = this.problems.length;
    const name = this.#single({ ...field.keys, label: field.label, isKey: true }, key, at);
    const value = this.#single({ ...field, label: name ?? field.label }, own ?? null, at);
    if (name === null) return null;
    const mayBeEmpty =
      field.fields.size && [...field.fields.values()].every((one) => !one.required);
    if (value !== null || mayBeEmpty) return [name, value ?? {}];
    const isText = ["text", "markdown", "choice", "entry"].includes(field.type);
    if (isText || faults < this.problems.length) return null;
    return this.#fault("missing-field", at, phrase("{label}: still to be filled in"), { label: name });
  }

  #single(field, own, at) {
    if (own === null || own === "") return null;
    if (field.state.size && (isGroup(own) || typeof own === "string")) {
      const { name: typed, ...rest } = withState(own);
      const name = typeof typed === "string" ? this.#text(field, cleaned(typed), at) : this.#wrong(field, at);
      const state = this.group(field.state, rest, at);
      return name && Object.keys(state).length ? { name, ...state } : name;
    }
    if (field.fields.size) {
      if (!isGroup(own)) return this.#wrong(field, at);
      const isBlank = Object.values(own).every((one) => one === null || one === "");
      const data = isBlank ? {} : this.group(field.fields, own, at);
      return Object.keys(data).length ? data : null;
    }
    if (field.type === "boolean") return typeof own === "boolean" ? own : this.#wrong(field, at);
    if (holdsNumbers(field)) return this.#number(field, own, at);
    return typeof own === "string" ? this.#text(field, cleaned(own), at) : this.#wrong(field, at);
  }

  #number(field, number, at) {
    const [{ label }, { low, high }] = [field, bounds(field)];
    const isWhole = field.type !== "number";
    if (!(isWhole ? Number.isInteger : Number.isFinite)(number)) {
      return this.#fault("wrong-type", at, isWhole ? phrase("{label} must be a whole number") : phrase("{label} must be a number"), { label });
    }
    const limit = Math.max(LARGEST, ...[low, high].filter(Number.isFinite).map(Math.abs));
    if (Math.abs(number) > limit)
      return this.#fault("too-large", at, phrase("{label} must be at most {high}"), { label, high: limit });
    if (low <= number && number <= high) return number;
    const sentence = number < low ? phrase("{label} must be at least {low}") : phrase("{label} must be at most {high}");
    const [least, most] = [low, high].map((bound) => localNumber(String(bound)));
    return this.#fault("bad-value", at, sentence, { label, low: least, high: most });
  }

  #text(field, typed, at) {
    const { label, kind, choices, isKey } = field;
    const isName = kind || (field.shared && ["name", "tags"].includes(field.name));
    const text = isName || isKey ? oneLine(typed.replaceAll("\u200b", "")) : typed;
    const most =
      LONGEST[isKey ? "key" : isName ? "name" : field.name === "bonds" ? "text" : field.type];
    if (!text) return null;
    if ([...text].length > most) return this.#fault("too-large", at, phrase("{label} can have at most {most} characters"), { label, most });
    if (kind && !this.exists(kind, text))
      return this.#fault("unknown-name", at, phrase("The game has no “{text}”"), { text });
    if (!choices.length) return text;
    const choice = [(one) => one, wordFor]
      .map((spelt) => choices.find((one) => fold(spelt(one)) === fold(text)))
      .find(Boolean);
    return choice ?? this.#fault("bad-value", at, phrase("{label} cannot be “{text}”"), { label, text });
  }

  #wrong(field, at) {
    return this.#fault("wrong-type", at, phrase("{label} holds the wrong sort of value"), field);
  }

  #fault(code, at, sentence, values) {
    this.problems.push({ code, severity: "error", at, message: say(sentence, values) });
    return null;
  }
}
