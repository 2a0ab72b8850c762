// A draft's live sheet, drawn by the same templates as a published character's.
import { attempts } from "./attempts.js";
import { heldCards } from "./cards.js";
import { element, fill, part } from "./dom.js";
import { drawing } from "./drawing.js";
import { untranslated, wordFor } from "./game-words.js";
import { mount, play, store } from "./live.js";
import { fold } from "./names.js";
import { rolledTraits } from "./odds.js";
import { followCounts } from "./played.js";
import { Case } from "./records.js";
import { rollsOf } from "./roller.js";
import { sheetOf } from "./sheet-blocks.js";
import { tracks, writtenCounts } from "./tracks.js";
import { isTrue } from "./values.js";

function recordedCounts(record) {
  const all = tracks(record);
  const keys = [
    ...all.map(({ key }) => key),
    ...heldCards(record).flatMap(({ countKey, boxes }) => (boxes ? countKey : [])),
  ];
  const listed = writtenCounts(record).map((item) => [fold(item.get("name")), Number(item.get("value"))]);
  const own = all.filter(({ isRecorded }) => isRecorded).map(({ key, now }) => [fold(key), now]);
  return Object.fromEntries([...listed.filter(([key]) => keys.map(fold).includes(key)), ...own]);
}

/** As much of games/character.py as the templates ask for. */
function viewOf(record) {
  const rolled = record.records.game.rolls.map((roll) => attempts(record, roll)).filter((made) => made.length);
  const [traits, rest] = [rolledTraits(record), new Case(record, record.kind.rest)];
  return {
    values: record,
    entry: record,
    traits,
    headline: rest.text("headline"),
    is_compact: isTrue(rest.value("compact")),
    recorded_counts: recordedCounts(record),
    rolls: { isEmpty: !rolled.length, json: { rolls: rollsOf(rolled) } },
    can_roll: ([{ field, label }]) =>
      rolled.flat().some((one) => one.label === label) ||
      traits.some((one) => one.group === field && one.label === label),
    game: { words: { untranslated: ([text]) => untranslated(text), value: ([text]) => wordFor(text) } },
  };
}

/** What a published sheet has in its page's heading. */
function head({ record, data }, view, badges) {
  const about = [record.records.game.title, view.headline, record.campaign.entryName].filter(Boolean);
  const words = [
    element("p.note", null, about.join(" · ")),
    element("h2", null, record.get("name")),
    data.concept && element("p", null, data.concept),
    record.kind.fields.get("pronouns")?.shared && data.pronouns && element("p.note", null, data.pronouns),
    data.quote && element("p.note", null, element("q", null, data.quote)),
  ];
  return element("div.sheet-head", null, element("div", { dir: "auto" }, words), badges);
}

export function drawSheet(verdict) {
  const { record } = verdict;
  const [view, wasPlayed] = [viewOf(record), (key) => `count ${play.folded(key)}` in store.state().values];
  const draw = (macro) => drawing(record.records.game, "blocks/screen.html.j2", macro, { item: { view } });
  const sheet = sheetOf(record, wasPlayed);
  fill(
    part("sheet"),
    head(
      verdict,
      view,
      sheet.masthead.map((block) => draw("bare")(block)),
    ),
    draw("whole")(sheet),
  );
  mount(part("sheet"));
  followCounts(part("sheet").querySelector(".live-sheet"), record);
}
