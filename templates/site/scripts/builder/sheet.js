// A finished character's sheet, in its game's blocks. A sort with no maker here is a plain list.
import { cardView } from "./card-views.js";
import { heldCards } from "./cards.js";
import { clauseOf } from "./decode.js";
import { element, statList, table } from "./dom.js";
import { isSingle } from "./fields.js";
import { capital, listing } from "./names.js";
import { compare, isNumber } from "./numbers.js";
import { Case } from "./records.js";
import { itemName, singleText, stat, tracks, wholeCount } from "./stats.js";
import { asText } from "./values.js";

const NOT_HERE = ["chart", "roller", "blank_cards"];
const MOST_LINES = 12;

/** `desk` has the `game`, the `verdict` to show, and the `counts`. */
export function sheet(desk) {
  const { record, data } = desk.verdict;
  const blocks = [...desk.game.sheet, ...unplaced(record.kind, desk.game.sheet)];
  const headline = new Case(record, record.kind.rest).text("headline");
  const about = [headline, record.campaign.entryName].filter(Boolean);
  const head = element(
    "div.sheet-head",
    { dir: "auto" },
    element("p.note", null, [desk.game.title, ...about].join(" · ")),
    element("h2", null, record.get("name")),
    record.kind.fields.get("pronouns")?.shared &&
      data.pronouns &&
      element("p.note", null, data.pronouns),
    data.concept && element("p", null, data.concept),
    data.quote && element("p.note", null, element("q", null, data.quote)),
  );
  return [head, blocks.map((clause) => block(desk, clause))];
}

const isOnScreen = ({ name, settings }) =>
  !NOT_HERE.includes(name) && (settings.only?.includes("screen") ?? true);

const everyBlock = (clauses) =>
  clauses.filter(isOnScreen).flatMap((one) => [one, ...everyBlock(one.settings.columns ?? one.settings.blocks ?? [])]);

/** Paper may leave out the odds, or have lines to write on in place of a track. */
function unplaced(kind, arranged) {
  const of = (sort) => everyBlock(arranged).filter(({ name }) => name === sort);
  const placed = [...of("tracks"), ...of("clocks")].flatMap(({ settings }) => settings.names);
  const names = [...kind.tracks.keys()].filter((name) => !placed.includes(name));
  const tracked = clauseOf({ names, title: say("In play") }, "tracks");
  return of("odds").length ? [tracked] : [tracked, clauseOf({}, "odds")];
}

function block(desk, clause) {
  const [applied] = isOnScreen(clause) ? desk.verdict.record.cases(clause) : [];
  const contents =
    applied && [(MAKERS[clause.name] ?? listed)(desk, applied)].flat().filter(Boolean);
  if (!contents?.length) return null;
  if (clause.name === "columns") return element("div.columns", null, contents);
  if (clause.settings.blocks) return element("div.stack", null, contents);
  const [title, note] = [applied.text("title") || usualTitle(applied), applied.text("note")];
  return element(
    ["cards", "odds"].includes(clause.name) ? "section.loose" : "section.panel",
    null,
    title && element("h3.block-title", null, title),
    contents,
    note && element("p.note", null, note),
  );
}

/** That of the one list that it shows. */
function usualTitle({ record, clause: { name: sort, settings } }) {
  const { fields, derived } = record.kind;
  if (sort === "cards") {
    const holding = settings.names
      .map((name) => fields.get(name))
      .filter((one) => heldCards(record, [one]).length);
    return capital(listing(holding.map((one) => (spoken.isEnglish ? one.label.toLowerCase() : one.label))));
  }
  const name = settings.table ?? (settings.rows?.length === 1 && settings.rows[0].settings.show);
  if (fields.has(name)) return isSingle(fields.get(name)) ? "" : fields.get(name).label;
  return derived.get(name)?.settings.each ? stat(record, name).label : "";
}

function fieldRows(field, value) {
  const row = (label, one) => ({ label, value: one, text: singleText(field, one) });
  if (field.keys) return value.map((item) => row(itemName(field, item), item.get("value")));
  if (field.many) return value.map((one) => row("", one));
  if (!field.fields.size) return value === null ? [] : [row(field.label, value)];
  return [...field.fields.values()].flatMap((one) => fieldRows(one, value.get(one.name)));
}

/** Each has a `label` and a `text`, and the `value` behind it if there is one. */
function rows({ record, clause: { settings }, variables }) {
  const lines = settings.rows ?? [clauseOf({ show: settings.table })];
  return lines
    .filter(isOnScreen)
    .flatMap((line) => record.cases(line, variables))
    .flatMap((applied) => {
      const { show, value } = applied.clause.settings;
      const field = record.kind.fields.get(show);
      const derived = record.kind.derived.has(show) && stat(record, show);
      if (value || !show) {
        const label = applied.text("label", (field || derived)?.label ?? applied.label);
        return { label, text: applied.text("value"), mark: applied.text("mark") };
      }
      const all = field
        ? fieldRows(field, record.get(show))
        : derived
          ? (derived.parts ?? [derived])
          : [];
      const own = all
        .filter((one) => one.value !== null)
        .map(({ label, value, text }) => ({ label, value, text }));
      return own.map((one, at) =>
        at || field?.keys ? one : { ...one, label: applied.text("label", one.label) },
      );
    });
}

function rowList(all) {
  const row = ({ label, text, mark }) =>
    element(
      "li",
      { dir: "auto" },
      mark && element("b", null, mark),
      label && element("span", null, label),
      " ",
      element("strong", null, text),
    );
  return all.length > 0 && element("ul.lines", null, all.map(row));
}

const listed = (_, applied) => rowList(rows(applied));

/** The names on each step, from the top down. */
function ladder(_, applied) {
  const all = rows(applied).filter(({ value }) => isNumber(value));
  const steps = new Set(all.sort((a, b) => compare(b.value, a.value)).map(({ text }) => text));
  const names = (step) => all.filter(({ text }) => text === step).map(({ label }) => label);
  return rowList([...steps].map((step) => ({ label: step, text: names(step).join(", ") })));
}

function cards(desk, fields) {
  const drawn = heldCards(desk.verdict.record, fields).map((made) => {
    const { countKey, boxes, note } = made;
    return cardView(
      made,
      boxes ? desk.counts.tracker(countKey) : note && element("p.note", null, note),
    );
  });
  return drawn.length > 0 && element("div.cards", null, drawn);
}

const fieldsNamed = ({ kind }, names) => names.flatMap((name) => kind.fields.get(name) ?? []);
const shownFields = ({ record, clause }) =>
  fieldsNamed(
    record,
    clause.settings.rows.map((line) => line.settings.show),
  );

const group = (desk, { clause }) => (clause.settings.blocks ?? []).map((one) => block(desk, one));

function trackers(desk, { record, clause }) {
  const clauses = clause.settings.names.flatMap((name) => record.kind.tracks.get(name) ?? []);
  return tracks(record, clauses).map(({ key }) => desk.counts.tracker(key));
}

const MAKERS = {
  columns: (desk, { clause }) =>
    clause.settings.columns.flatMap(({ settings: { blocks, width } }) => {
      const drawn = blocks.map((one) => block(desk, one)).filter(Boolean);
      return drawn.length
        ? element("div.stack", { style: `flex-grow:${asText(width)}` }, drawn)
        : [];
    }),
  scores: (_, applied) => rows(applied).length > 0 && statList(rows(applied)),
  ladder,
  pyramid: ladder,
  ticks(desk, applied) {
    const ticked = rows(applied).filter(({ value }) => value !== false);
    const held = cards(desk, shownFields(applied));
    return held || rowList(ticked.map((one) => (one.value === true ? { text: one.label } : one)));
  },
  tracks: trackers,
  clocks: trackers,
  group,
  added: group,
  cards: (desk, { record, clause }) => cards(desk, fieldsNamed(record, clause.settings.names)),
  story: (_, { record, clause }) =>
    fieldsNamed(record, clause.settings.names).flatMap(({ name, label }) => {
      const text = [record.get(name) ?? []].flat().join("\n");
      return text && element("p.typed", { dir: "auto" }, element("b", null, `${label}: `), text);
    }),
  odds: (desk) => desk.verdict.odds.map(table),
  text: (_, applied) => applied.text("text") && element("p", null, applied.text("text")),
  lines: (_, applied) =>
    rowList(Array(Math.min(wholeCount(applied.value("lines")), MOST_LINES)).fill({})),
};
