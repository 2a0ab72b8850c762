// Works out the blocks of a character's live sheet, as games/sheet/ does.
import { heldCards } from "./cards.js";
import { clauseOf } from "./decode.js";
import { isSingle } from "./fields.js";
import { untranslated } from "./game-words.js";
import { fold, inWords, listing } from "./names.js";
import { oddsTables } from "./odds.js";
import { Case } from "./records.js";
import { balanced } from "./sheet-balance.js";
import { cards, fieldsOf, hasOptions, ranks, slots, steps, ticks } from "./sheet-lists.js";
import { blockRows, derivedLabel, handOf, isOnScreen, padded, rowOf, scaleOf, shownField, withDots } from "./sheet-rows.js";
import { table } from "./sheet-tables.js";
import { states } from "./states.js";
import { stat, wholeCount } from "./stats.js";
import { tracks } from "./tracks.js";
import { asText, identity } from "./values.js";

export const RUBBED_OUT = "-";
const [LONG_STORY, USUAL_DOTS] = [1200, 5];
const EMPTY = { title: "", note: "", name: "", rows: [], tracks: [], cards: [], tables: [], blocks: [] };

function blockOf(sort, parts) {
  const block = { ...EMPTY, sort, ...parts };
  const isEmpty = ["rows", "tracks", "cards", "tables", "blocks"].every((key) => !block[key].length);
  return { ...block, isEmpty };
}

export const walk = (blocks) => blocks.flatMap((one) => [one, ...walk(one.blocks)]);

function drawn(record, clauses) {
  const wanted = clauses.filter((one) => MAKERS[one.name] && isOnScreen(one));
  return wanted.flatMap((one) => record.cases(one).map(made)).filter((one) => !one.isEmpty);
}

function made(applied) {
  const { name: sort, settings } = applied.clause;
  const block = blockOf(sort, MAKERS[sort](applied));
  const [title, [first]] = [applied.text("title", block.title || usualTitle(applied)), block.rows];
  if (["details", "list", "dots"].includes(sort) && first?.label === title) first.label = "";
  const notes = [applied.text("note"), applied.record.records.rules.houseRules[settings.house_rule]];
  return { ...block, title, note: notes.filter(Boolean).join(" "), small: settings.small, boxed: settings.boxed, id: settings.id };
}

/** That of the one list that it shows. */
function usualTitle(applied) {
  const { record, clause } = applied;
  const { rows = [], table: listed } = clause.settings;
  if (clause.name === "cards") {
    const written = fieldsOf(applied).filter((one) => (record.data[one.name] || record.kind.derived.has(one.name)) && heldCards(record, [one]).length);
    const [first = "", ...others] = (written.length ? written : fieldsOf(applied)).map(({ label }) => label);
    const isCapital = record.records.game.capitalisesNouns;
    return inWords(listing([first, ...others.map((label) => (isCapital ? label : label.toLowerCase()))]));
  }
  const name = listed ?? (rows.length === 1 && rows[0].settings.show);
  const field = shownField(record.kind, name);
  if (field) return (clause.name === "ticks" && hasOptions(field)) || !isSingle(field) ? field.label : "";
  return record.kind.derived.get(name)?.settings.each ? derivedLabel(record, name) : "";
}

/** An empty column leaves its room to the others. */
function inColumns(all) {
  const kept = all.filter(({ blocks }) => blocks.length);
  const whole = kept.reduce((sum, { width }) => sum + width, 0);
  return { blocks: kept.map(({ width, blocks }) => blockOf("group", { blocks, share: width / whole })) };
}

const plain = (applied) => ({ rows: blockRows(applied) });

/** Every row has as many as the highest that there can be, or that there is. */
function dots(applied) {
  const [{ kind }, lines, rows] = [applied.record, applied.clause.settings.rows, blockRows(applied)];
  const fields = lines.flatMap((line) => kind.fields.get(line.settings.show) ?? []);
  const bounds = fields.flatMap((one) => [one, ...one.fields.values()]).map(({ max }) => max);
  const tops = [...bounds, ...lines.map((line) => scaleOf(kind, line)?.highest)].filter(Boolean).map(Number);
  const usual = wholeCount(applied.value("highest")) || (tops.length ? Math.max(...tops) : USUAL_DOTS);
  const most = Math.max(usual, ...rows.map(({ number }) => number));
  return { rows: rows.map((row) => withDots(row, row.number ?? 0, most)) };
}

function trackers({ record, clause }) {
  const clauses = clause.settings.names.flatMap((name) => record.kind.tracks.get(name) ?? []);
  return { sort: "tracks", tracks: tracks(record, clauses, clause.name === "clocks" ? "clock" : undefined) };
}

function storyRow(record, { name, label, many }) {
  const value = many
    ? record
        .get(name)
        .map((one) => `- ${one}`)
        .join("\n")
    : record.get(name);
  return value ? rowOf({ label, value, field: name, is_markdown: true }) : [];
}

const MAKERS = {
  columns({ record, clause }) {
    const column = ({ settings }) => ({
      width: Number(asText(settings.width)),
      blocks: drawn(record, settings.blocks),
    });
    return inColumns(clause.settings.columns.map(column));
  },
  group: ({ record, clause }) => ({ blocks: drawn(record, clause.settings.blocks) }),
  added({ record, clause }) {
    const { columns, rest } = balanced(drawn(record, clause.settings.blocks));
    const beside = blockOf("columns", inColumns(columns.map((blocks) => ({ width: 1, blocks }))));
    return { sort: "group", blocks: beside.isEmpty ? rest : [beside, ...rest] };
  },
  badge: plain,
  scores: plain,
  list(applied) {
    const most = wholeCount(applied.value("highest")) || 1;
    const dotted = (row) => (row.dots.length ? withDots(row, row.dots.filter(Boolean).length, most) : row);
    return { rows: blockRows(applied).map(dotted) };
  },
  dots,
  rests({ record }) {
    const refills = (all) => all.some((one) => one.refills.length);
    const isRefilled =
      refills([...tracks(record), ...states(record).map(({ track }) => track)]) ||
      refills(handOf(record).filter(({ boxes }) => boxes));
    const row = (rest) => rowOf({ label: rest.label, field: rest.clause.name, note: rest.text("note") });
    return { rows: isRefilled ? record.records.game.rests.map((rest) => row(new Case(record.campaign, rest))) : [] };
  },
  details(applied) {
    const isWanted = (row, at) => !applied.clause.settings.small || !at || row.label || row.value;
    return { rows: blockRows(applied).filter(isWanted) };
  },
  sums(applied) {
    const explained = (row) => {
      const { working = "", reason = "" } = applied.record.kind.derived.has(row.field) ? stat(applied.record, row.field) : {};
      return { ...row, step: working, note: row.note || (working ? "" : reason) };
    };
    return { rows: blockRows(applied).map(explained) };
  },
  ranks,
  ladder: steps,
  pyramid: steps,
  ticks,
  slots,
  tracks: trackers,
  clocks: trackers,
  cards,
  story: (applied) => ({ rows: fieldsOf(applied).flatMap((field) => storyRow(applied.record, field)) }),
  table,
  odds: ({ record, clause }) => ({ title: say("Odds"), tables: oddsTables(record, clause.settings.of_rolls) }),
  text(applied) {
    const value = asText(applied.value("text")).trim();
    return { rows: value ? [rowOf({ value, is_markdown: true })] : [] };
  },
  lines: (applied) => ({ rows: padded([], applied.value("lines")) }),
  roller: () => ({ rows: [rowOf()] }),
};

/** Names each line that can be written on, as games/sheet/filling.py does. Returns the texts left over. */
function fillIn(blocks, record) {
  const items = record.kind.fields.get("filled_in")?.generated ? record.get("filled_in") : [];
  const textOf = (item) => (item.get("value") === RUBBED_OUT ? "" : item.get("value"));
  const texts = new Map(items.map((one) => [identity(one), rowOf({ label: one.get("name"), value: textOf(one) })]));
  const names = [];

  function writeOn({ sort, title }, row, place, empty) {
    if (!{ slots: true, details: !row.value, lines: place === 1 }[sort]) return;
    const whole = untranslated(title) || row.field || "Notes";
    const mark = sort === "slots" ? untranslated(row.held ? row.note : row.value) || empty.indexOf(row) + 1 : place;
    const name = untranslated(row.label) || (sort === "lines" ? whole : `${whole} ${mark}`);
    const before = names.filter((one) => one === name).length;
    names.push(name);
    row.name = before ? `${name} ${before + 1}` : name;
    if (texts.has(fold(row.name))) Object.assign(row, { value: texts.get(fold(row.name)).value, held: false });
    texts.delete(fold(row.name));
  }

  for (const block of walk(blocks)) {
    const empty = block.rows.filter(({ label, value, held }) => !(label || value || held));
    block.rows.forEach((row, at) => writeOn(block, row, at + 1, empty));
  }
  return [...texts.values()].filter(({ value }) => value).map((row) => ({ ...row, name: row.label }));
}

/** A track that no block has is shown if it has a record, or `wasPlayed`. */
export function sheetOf(record, wasPlayed) {
  const every = drawn(record, record.kind.sheet);
  const isLong = ({ sort, rows }) => sort === "story" && rows.map(({ value }) => value).join("").length > LONG_STORY;
  const body = every.filter(({ sort }) => sort !== "badge").sort((a, b) => isLong(a) - isLong(b));
  const has = (sort) => walk(body).some((one) => one.sort === sort);
  const placed = walk(body).flatMap((one) => one.tracks.map(({ key }) => key));
  const unplaced = tracks(record).filter(
    ({ key, now, start }) => !placed.includes(key) && (now !== start || wasPlayed(key)),
  );
  const more = [
    blockOf("details", { rows: fillIn(body, record) }),
    blockOf("tracks", { title: say("In play"), tracks: unplaced }),
    // The bars of a chart are Python's to draw, so the same chances go in a table.
    ...(has("odds") || record.kind.name !== "character" ? [] : [made(new Case(record, clauseOf({}, "odds")))]),
  ];
  return {
    blocks: [...body, ...more.filter((one) => !one.isEmpty)],
    masthead: every.filter(({ sort }) => sort === "badge"),
    kind: record.kind.name,
    has: ([sort]) => has(sort),
  };
}
