// The counts on a finished character's sheet. They are drawn as trackers.html.j2 draws them, and
// the site's own script plays them: see trackers.js.
import { element } from "./dom.js";
import { written } from "./fields.js";
import { judge } from "./judge.js";
import { fold } from "./names.js";
import { namedSlot, slotAt, wholeSlot } from "./slots.js";

const MOST_BOXES = 60;

export const playKey = (draft) => `play:${pageKey}#${draft.id}`;

function tracker({ key, label, now, cap, note, style, about, ...rules }) {
  const name = about ? `${label}: ${about}` : label;
  const step = (by, sign, said) =>
    element("button.scripted", { type: "button", "data-step": by, "aria-label": said }, sign);
  const boxes = cap <= MOST_BOXES && style !== "count" ? cap : 0;
  const pips = Array.from({ length: boxes }, () => element("i"));
  return element(
    `div.tracker.${style && style !== "clock" ? style : "boxes"}`,
    {
      role: "group",
      "aria-label": name,
      "data-track": key,
      "data-count": key,
      "data-now": now,
      "data-cap": cap,
      "data-at-zero": rules.atZero,
      "data-below-zero": rules.belowZero,
      "data-colour": rules.colour,
      "data-penalty": rules.penalty,
      "data-spills": rules.spills,
    },
    element("p.tracker-label", null, label),
    element(
      "div.stepper",
      null,
      step(-1, "−", say("{label}: one fewer", { label: name })),
      element("output", null, element("b")),
      step(1, "+", say("{label}: one more", { label: name })),
    ),
    boxes && element("div.pips", { "aria-hidden": "true" }, pips),
    note && element("p.note", null, note),
  );
}

/** The tracks and uses of a draft as it is written, and what has been played on them since. */
export class Counts {
  #drawn = new Map();

  constructor(game, draft, { tracks, cards }) {
    const uses = cards
      .filter(({ boxes }) => boxes)
      .map(({ name, countKey, boxes, note }) => {
        const label = say("Uses left");
        return { key: countKey, label, about: name, now: boxes, cap: boxes, note };
      });
    const hasField = game.character.fields.get("counts")?.generated;
    const pairs = [hasField ? written(draft.character, "counts") : []].flat().filter(Array.isArray);
    const listed = pairs.filter(([key, count]) => key && Number.isInteger(count));
    const own = tracks.filter(({ isRecorded }) => isRecorded).map(({ key, now }) => [key, now]);
    this.recorded = Object.fromEntries([...own, ...listed]);
    Object.assign(this, { game, draft, hasField, tracks: [...tracks, ...uses] });
  }

  /** Each is made once, so that the sheet can be drawn again around it. */
  tracker(key) {
    const track = this.tracks.find((one) => one.key === key);
    if (track && !this.#drawn.has(key)) this.#drawn.set(key, tracker(track));
    return this.#drawn.get(key);
  }

  /** The verdict with each count in the field that records it, or else under `counts`. */
  played() {
    const character = structuredClone(this.draft.character);
    const whole = wholeSlot(character, () => {});
    const { counts } = window.sheetpressPlay;
    for (const { key, path } of this.tracks) {
      const track = counts.find(key);
      if (!track || counts.of(track) === track.now) continue;
      const field = path?.reduce((outer, step) => outer?.fields.get(step), this.game.character);
      const spelt = Object.keys(this.recorded).findLast((one) => fold(one) === fold(key)) ?? key;
      if (field?.type === "integer" && !field.many && !field.keys) {
        slotAt(whole, path).set(Math.max(counts.of(track), 0));
      } else if (this.hasField) {
        namedSlot(slotAt(whole, ["counts"]), spelt).set(counts.of(track));
      }
    }
    return judge(this.game, { ...this.draft, character });
  }
}
