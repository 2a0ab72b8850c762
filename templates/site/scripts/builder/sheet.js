// A draft's live sheet, drawn by the same templates as a published character's.
import { Ahead } from "./ahead.js";
import { element, fill, part } from "./dom.js";
import { followPlay } from "./following.js";
import { mount, play, store } from "./live.js";
import { sheetOf } from "./sheet-blocks.js";
import { drawer, viewOf } from "./sheet-view.js";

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

export const sheets = new Ahead((verdict) => {
  const { record } = verdict;
  const [view, wasPlayed] = [viewOf(record), (key) => `count ${play.folded(key)}` in store.state().values];
  const draw = drawer(record, view);
  const sheet = sheetOf(record, wasPlayed);
  const badges = sheet.masthead.map((block) => draw("bare")(block));
  return [head(verdict, view, badges), draw("whole")(sheet)];
});

export function drawSheet(verdict) {
  fill(part("sheet"), sheets.take(verdict));
  mount(part("sheet"));
  followPlay(part("sheet").querySelector(".live-sheet"), verdict.record);
}
