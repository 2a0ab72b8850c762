// What an entry's card says, loose or held by a character, as in games/cards.py.
import { clauseOf } from "./decode.js";
import { isSingle, ownFields } from "./fields.js";
import { mentions } from "./formula.js";
import { labelFor } from "./game-words.js";
import { fold, inWords } from "./names.js";
import { Case } from "./records.js";
import { listedFacts, singleText, stateFacts, wholeCount } from "./stats.js";
import { refills, tracks } from "./tracks.js";
import { isTrue } from "./values.js";

const MOST_BOXES = 999;

/** `value` is what the `owner` has under its name. */
export function card(record, owner = null, value = null) {
  const { kind } = record;
  const applied = new Case(record, kind.card, { owner, value, this: record });
  const facts = (key, missing) => listedFacts(record, lines(kind, key), applied.variables, missing);
  return {
    record,
    entry: record,
    name: record.entryName,
    written_name: record.get("name"),
    css_class: kind.card.settings.drawback ? "drawback" : kind.name === "power" ? "power" : `kind-${kind.name}`,
    countKey: `uses ${record.get("name")}`,
    type: applied.text("type", usualType(record) || inWords(kind.label)),
    cost: facts("cost")[0] ?? null,
    effects: facts("effects"),
    facts: facts("facts", kind.card.settings.missing),
    boxes: Math.min(wholeCount(applied.value("boxes")), MOST_BOXES),
    refills: owner ? refills(applied) : [],
    note: applied.text("note"),
    drawback: Boolean(kind.card.settings.drawback),
  };
}

function usualType(record) {
  const field = record.kind.fields.get("type");
  if (!field || !isSingle(field) || !isTrue(record.get("type"))) return "";
  const text = singleText(field, record.get("type"));
  return field.choices.length ? inWords(text) : text;
}

/** By default, all that is shown nowhere else on a card is a fact. */
function lines(kind, key) {
  const { settings } = kind.card;
  if (key !== "facts" || "facts" in settings) return settings[key] ?? [];
  const elsewhere = [...lines(kind, "cost"), ...lines(kind, "effects")];
  const shown = ["type", ...elsewhere.map((line) => line.settings.show)];
  const fields = ownFields(kind).filter((field) => field.type !== "markdown" || field.keys);
  const derived = [...kind.derived.values()].filter((clause) => !clause.settings.hidden);
  const names = [...fields, ...derived].map(({ name }) => name);
  return names.filter((name) => !shown.includes(name)).map((show) => clauseOf({ show }));
}

/** The card of each entry that a character holds; or only of those in some fields and held lists. */
export function heldCards(character, sources = null) {
  const hasCard = ({ source, one }) => one.kind.card && !(source.reads && one.get("copies") === 0n);
  return character.holdings
    .filter((held) => hasCard(held) && (sources?.includes(held.source) ?? true))
    .map(({ one, value, field }) => {
      const made = card(one, character, value);
      const state = "facts" in one.kind.card.settings ? [] : stateFacts(field, one);
      return withValue({ ...made, facts: [...state, ...made.facts] }, field, value);
    });
}

/** The folded key of each count that a character can keep: its tracks, and the uses on its cards. */
export function countKeys(character) {
  const uses = heldCards(character).flatMap(({ countKey, boxes }) => (boxes ? countKey : []));
  return [...tracks(character).map(({ key }) => key), ...uses].map(fold);
}

/** What its holder has under a card's name is on it, even if the game does not say where. */
function withValue(made, field, value) {
  if (value === null || mentions(made.record.kind.card, "variable", "value")) return made;
  const label = field.scale ? labelFor(field.scale.name) : field.label;
  return { ...made, effects: [{ label, value: singleText(field, value) }, ...made.effects] };
}
