// What depends on play follows it, as winnings do chips, and as a condition changes figures and rolls.
// The sheet is worked out again, and only what differs is drawn again.
import { mentions } from "./formula.js";
import { judgeEntry } from "./judge.js";
import { counts, store } from "./live.js";
import { withPlay } from "./played.js";
import { Record, Records } from "./records.js";
import { sheetOf, walk } from "./sheet-blocks.js";
import { drawer, viewOf } from "./sheet-view.js";
import { tracks } from "./tracks.js";

const FOLLOWING = ["scores", "list", "dots", "details", "sums", "ranks", "ladder", "pyramid", "table", "text", "cards"];
const KEPT = "[data-track], [data-keep]";
const keyOf = ({ dataset }) => dataset.track ?? dataset.keep;

/** Makes in `live` the changes that turn `old` into `fresh`. What is played on is never replaced. */
function patch(live, old, fresh) {
  if (old.isEqualNode(fresh) || live.matches(KEPT)) return;
  const words = (one) => [...one.childNodes].map((node) => node.localName ?? node.data.trim()).filter(Boolean).join();
  live.className = fresh.className;
  if (fresh.ariaLabel) live.ariaLabel = fresh.ariaLabel;
  if (fresh.style.length) live.style.cssText = fresh.style.cssText;
  if (words(old) === words(fresh) && live.children.length === fresh.children.length) {
    return [...live.children].forEach((child, at) => patch(child, old.children[at], fresh.children[at]));
  }
  const [copy, focused] = [fresh.cloneNode(true), document.activeElement];
  const kept = (live.kept ??= new Map([...live.querySelectorAll(KEPT)].map((one) => [keyOf(one), one])));
  for (const one of copy.querySelectorAll(KEPT)) one.replaceWith(kept.get(keyOf(one)) ?? "");
  live.replaceChildren(...copy.childNodes);
  focused?.focus({ preventScroll: true });
}

/** Each block that can follow, under its id, with a function that draws it. */
function figuresOf(record) {
  const [sheet, view] = [sheetOf(record, () => false), viewOf(record)];
  const blocks = walk(sheet.blocks).filter((one) => one.id && FOLLOWING.includes(one.sort));
  const told = (block) => JSON.stringify(block, (_, one) => (one instanceof Record ? one.entryName : one));
  const figure = (block) => ({ told: told(block), draw: () => drawer(record, view)("blocks")([block]).firstElementChild });
  return { view, blocks: new Map(blocks.map((one) => [one.id, figure(one)])) };
}

function showChanges(sheet, before, after) {
  const find = (id) => sheet.querySelector(`[data-block="${CSS.escape(id)}"]`);
  for (const id of before.blocks.keys()) find(id)?.toggleAttribute("hidden", !after.blocks.has(id));
  let last = null;
  for (const [id, figure] of after.blocks) {
    const old = before.blocks.get(id);
    if (old && find(id) && old.told !== figure.told) patch(find(id), old.draw(), figure.draw());
    if (!old) {
      // It has come to apply. It may have been here before.
      const [fresh, former] = [figure.draw(), find(id)];
      for (const one of fresh.querySelectorAll(KEPT)) {
        one.replaceWith([...(former?.querySelectorAll(KEPT) ?? [])].find((own) => keyOf(own) === keyOf(one)) ?? "");
      }
      if (former) former.replaceWith(fresh);
      else if (last) last.after(fresh);
      else sheet.firstElementChild.prepend(fresh);
    }
    last = find(id) ?? last;
  }
  const roller = sheet.querySelector("form.dice-roller");
  const rolls = JSON.stringify(after.view.rolls.json.rolls);
  if (roller && rolls !== JSON.stringify(before.view.rolls.json.rolls)) {
    roller.dispatchEvent(new CustomEvent("rolls", { detail: JSON.parse(rolls) }));
  }
}

/** Gives each track the start and the cap that play has made of them. */
function resize(sheet, record) {
  const sizes = new Map(tracks(record).map(({ key, start, cap }) => [key, { start, cap }]));
  for (const track of counts.all()) {
    const size = sizes.get(track.name);
    track.size = size?.start === track.basis.start && size.cap === track.basis.cap ? null : size;
  }
  sheet.dispatchEvent(new Event("resized"));
}

/** As text, so that a count which is written at its default is seen to change nothing. */
const withDefaults = ({ fields }, data) =>
  JSON.stringify([...fields.values()].map((field) => data[field.name] ?? field.default));

export function followPlay(sheet, record) {
  const { game, own, campaign } = record.records;
  const recorded = tracks(record).flatMap(({ key, path }) => (path ? key : []));
  const readsAll = mentions([...record.kind.derived.values(), ...record.kind.sheet], "field", "counts");
  const isSeen = ({ name, element }) => readsAll || "written" in element.dataset || recorded.includes(name);
  const read = counts.all().filter(isSeen);
  let [shown, figures] = ["", null];
  store.watch(sheet, () => {
    const now = read.map(counts.of).join();
    if (now === shown) return;
    // A field that records a count may be empty, while its track is at its start.
    const isWanted = (track) => counts.of(track) !== track.basis.now || recorded.includes(track.name);
    const data = withPlay(record, record.data, isWanted);
    shown = now;
    if (!figures && withDefaults(record.kind, data) === withDefaults(record.kind, record.data)) return;
    const played = judgeEntry(new Records(game, campaign.get("name"), own), record.kind, data);
    const [before, after] = [figures ?? figuresOf(record), figuresOf(played.record)];
    showChanges(sheet, before, after);
    resize(sheet, played.record);
    figures = after;
  });
}
