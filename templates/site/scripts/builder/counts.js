// The counts on a finished character's sheet, drawn as the site's other live sheets draw theirs.
import { element } from "./dom.js";
import { slotAt } from "./slots.js";
import { say } from "./words.js";

const [MOST_BOXES, UNCAPPED] = [60, 999];

/** A count is kept in the field that records it, if there is one, and otherwise beside the draft. */
export function tracker(desk, track, about = "") {
  const { key, label, now, cap, note, style, path, atZero, belowZero } = track;
  const { draft, whole, game } = desk;
  const field = path?.reduce((outer, step) => outer?.fields.get(step), game.character);
  const isRecorded = field?.type === "integer" && !field.many && !field.keys;
  const least = belowZero && !isRecorded ? -1 : 0;
  const within = (number) => Math.max(least, Math.min(number, cap ?? UNCAPPED));
  let count = within(!isRecorded && Number.isInteger(draft.counts[key]) ? draft.counts[key] : now);

  function show() {
    figure.textContent = String(count).replace("-", "−");
    state.textContent = (count < 0 ? belowZero : !count && atZero) || "";
    pips.forEach((pip, at) => pip.classList.toggle("on", at < count));
    fewer.classList.toggle("spent", count === least);
    more.classList.toggle("spent", count === cap);
  }

  function set(number) {
    count = within(number);
    show();
    if (isRecorded) return slotAt(whole, path).set(count);
    draft.counts[key] = count;
    desk.changed();
  }

  const name = about ? `${label}: ${about}` : label;
  const step = (sentence, sign, by) =>
    element(
      "button.scripted",
      {
        type: "button",
        "aria-label": say(sentence, { label: name }),
        click: () => set(count + by),
      },
      sign,
    );
  const [fewer, more, figure] = [step("fewer", "−", -1), step("more", "+", 1), element("b")];
  const state = element("strong");
  const boxes = cap <= MOST_BOXES && style !== "count" ? cap : 0;
  const pips = Array.from({ length: boxes }, (_, at) =>
    element("i", { click: () => set(count === at + 1 ? at : at + 1) }),
  );
  show();
  return element(
    style === "circles" ? "div.tracker.circles" : "div.tracker",
    { role: "group", "aria-label": name, "data-count": key },
    element("p.tracker-label", null, label),
    element(
      "div.stepper",
      null,
      fewer,
      element("output", null, figure, cap !== null && say("ofCap", { cap }), state),
      more,
    ),
    boxes && element("div.pips", { "aria-hidden": "true" }, pips),
    note && element("p.note", null, note),
  );
}
