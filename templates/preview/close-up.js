// One card, large, with its guides and the place where it is written.
import { byId, loaded, make, placed } from "./dom.js";

const MM = 72 / 25.4;
const [view, sides] = ["close-up", "sides"].map(byId);
let asked = "";

function placeButton(place, label = place) {
  const button = make("button", { className: "place", title: `Copy ${place}` }, label);
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(place);
    button.classList.add("copied");
    setTimeout(() => button.classList.remove("copied"), 1500);
  });
  return button;
}

async function sideFigure({ label, picture, size, regions }, { name, bleed, safe }) {
  const isBack = label === "Back";
  const tallest = (sides.clientHeight * size[0]) / size[1];
  const width = Math.min(tallest, sides.clientWidth) * Math.max(devicePixelRatio, 1.5);
  const image = await loaded(picture, Math.ceil(width / 100) * 100, `${name}: ${label}`);
  const guide = (className, inset) => {
    const box = [inset, inset, size[0] - 2 * inset, size[1] - 2 * inset];
    return placed(make("div", { className }), box, size);
  };
  const outlines = regions.map(({ name, box: [left, top, ...rest], turn, used }, index) => {
    const className = used ? "region" : "region unused";
    const outline = make("div", { className }, make("span", {}, name));
    outline.dataset.region = index;
    outline.style.rotate = `${turn}deg`;
    return placed(outline, [left + bleed, top + bleed, ...rest], size);
  });
  const guides = [guide("cut", bleed), guide("safe", bleed + safe), ...outlines];
  const side = make("div", { className: "side" }, image, ...guides);
  side.style.setProperty("--shape", size[0] / size[1]);
  return make("figure", { className: isBack ? "back" : "" }, side, make("figcaption", {}, label));
}

function sourceParts(source) {
  if (!source) return [];
  const lines = source.lines.map((line) => make("li", {}, line || " "));
  return [
    make("h3", {}, source.builtIn ? "Built in, at" : "Written at"),
    placeButton(source.place),
    source.sheet && make("p", {}, `In the worksheet “${source.sheet}”.`),
    lines.length && make("ol", { start: source.line }, ...lines),
  ].filter(Boolean);
}

function regionItem({ name, box, used, place }, index) {
  const line = place && placeButton(place, `line ${place.split(":").at(-1)}`);
  const [left, top, width, height] = box.map((points) => Number((points / MM).toFixed(1)));
  const title = `${left} mm from the left, ${top} mm from the top`;
  const size = make("small", { title }, used ? `${width} × ${height} mm` : "not on this card");
  const item = make("li", { className: used ? "" : "unused" }, name, size, line);
  const pick = (isPicked) => {
    const outlines = sides.querySelectorAll(`[data-region="${index}"]`);
    outlines.forEach((outline) => outline.classList.toggle("picked", isPicked));
  };
  item.addEventListener("pointerenter", () => pick(true));
  item.addEventListener("pointerleave", () => pick(false));
  return item;
}

function layoutParts({ layout, sides: [{ regions }] }) {
  if (!layout) {
    const why = "The game’s own design draws this card. Give it a layout to place regions yourself.";
    return [make("h3", {}, "Layout"), make("p", {}, why)];
  }
  return [
    make("h3", {}, layout.name ? `Layout: ${layout.name}` : "Layout"),
    layout.place && placeButton(layout.place),
    make("ul", {}, ...regions.map(regionItem)),
  ].filter(Boolean);
}

/** Fetches the card again if `save` is new. The last one stays until the next is ready. */
export async function showCard(deck, card, save) {
  const wanted = JSON.stringify([deck, card, save]);
  if (wanted === asked) return;
  asked = wanted;
  const wasHidden = view.hidden;
  view.hidden = false;
  byId("pages").inert = true;
  if (wasHidden) view.focus();
  const answer = await fetch(`/card.json?${new URLSearchParams({ deck, card })}`).catch(() => null);
  const details = await answer?.json();
  if (!details) return;
  const figures = await Promise.all(details.sides.map((side) => sideFigure(side, details)));
  if (wanted !== asked) return;
  sides.replaceChildren(...figures);
  byId("card-name").textContent = details.name;
  byId("card-about").textContent = details.about;
  byId("card-source").replaceChildren(...sourceParts(details.source));
  byId("card-layout").replaceChildren(...layoutParts(details));
  view.querySelector("label.region").hidden = !details.layout;
}

export function hideCard() {
  asked = "";
  view.hidden = true;
  byId("pages").inert = false;
  for (const id of ["sides", "card-name", "card-about", "card-source", "card-layout"]) {
    byId(id).replaceChildren();
  }
}
