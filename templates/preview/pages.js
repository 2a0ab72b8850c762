// A document's pages. They stay in place through a save, and only pictures that changed are fetched.
import { addressOf, byId, loaded, make, placed } from "./dom.js";

const TRUE_SIZE = 96 / 72;
const ZOOMS = [0.25, 0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3];
const LARGEST_FIT = 1;
const SIDE_ROOM = 48;
const TOP_ROOM = 20;
const LEAST_SHARPNESS = 1.5;
const ZOOM = "sheetpress-preview-zoom";
const [box, number, fit] = ["pages", "page", "fit"].map(byId);

let shown = { path: "", pages: [] };
let changes = [];
let sought = "";
let chosenZoom = Number(sessionStorage.getItem(ZOOM));
let zoom = 1;
// Where the user last went: a page, a share of the way down it, and the scroll that stands for it.
let place = { index: 0, share: 0, top: 0 };
let isTyping = false;
let onMove = () => {};
const figures = box.children;
const drawn = new WeakMap();

/** The pages that are within `margin` screens of being seen. */
function within(margin) {
  const top = box.scrollTop - margin * box.clientHeight;
  const bottom = box.scrollTop + (1 + margin) * box.clientHeight;
  const isIn = (one) => one.offsetTop < bottom && one.offsetTop + one.firstChild.offsetHeight > top;
  return [...figures].flatMap((figure, index) => (isIn(figure) ? [index] : []));
}

export function pagesOnScreen() {
  const seen = within(0);
  return { first: seen[0] ?? 0, count: seen.length || 1 };
}

export const currentPage = () => Math.min(place.index + 1, figures.length) || 1;

function keepPlace(index) {
  const { offsetTop = 0, offsetHeight = 1 } = figures[index] ?? {};
  const share = Math.max((box.scrollTop + TOP_ROOM - offsetTop) / offsetHeight, 0);
  place = { index, share, top: box.scrollTop };
}

/** After the user has scrolled, the place is the first page that reaches well into the window. */
function noticeScrolling() {
  if (box.scrollTop === place.top) return;
  const line = box.scrollTop + box.clientHeight / 4;
  const reaches = (at) => {
    const { offsetTop, offsetHeight } = figures[at];
    return offsetTop >= box.scrollTop || offsetTop + offsetHeight > line;
  };
  keepPlace(within(0).find(reaches) ?? 0);
}

function cardLink([key, name, part, parts, isBack, spot], page, changed) {
  const isContinued = parts > 1 && !isBack;
  const title = isBack ? `The back of ${name}` : isContinued ? `${name}, ${part} of ${parts}` : name;
  const link = make("a", { className: "card", href: addressOf(shown.path, { card: key }), title });
  link.dataset.key = key;
  link.classList.toggle("changed", changed.has(key));
  link.classList.toggle("sought", key === sought && !isBack);
  return placed(link, spot, page.size);
}

async function fill(index, changed) {
  const [page, paper] = [shown.pages[index], figures[index].firstChild];
  const state = drawn.get(paper);
  const cards = JSON.stringify([page.cards, sought, page.cards.map(([key]) => changed.has(key))]);
  if (state.cards !== cards) {
    state.cards = cards;
    paper.querySelectorAll(".card").forEach((link) => link.remove());
    paper.append(...page.cards.map((card) => cardLink(card, page, changed)));
  }
  const sharpness = Math.max(devicePixelRatio, LEAST_SHARPNESS);
  const width = Math.ceil((page.size[0] * zoom * TRUE_SIZE * sharpness) / 50) * 50;
  const wanted = `${page.picture} ${width}`;
  if (state.picture === wanted) return;
  state.picture = wanted;
  const image = await loaded(page.picture, width, `Page ${index + 1}`);
  if (state.picture !== wanted) return;
  if (!image) return void (state.picture = "");
  paper.querySelector("img")?.remove();
  paper.prepend(image);
}

async function fillNearby() {
  const changed = new Set(changes.map((change) => change.card));
  await Promise.all(within(0).map((index) => fill(index, changed)));
  for (const index of within(1)) fill(index, changed);
}

function blankFigure(index) {
  const paper = make("div", { className: "paper" });
  drawn.set(paper, {});
  return make("figure", {}, paper, make("figcaption", {}, `${index + 1}`));
}

function applyZoom() {
  const widest = Math.max(1, ...shown.pages.map((page) => page.size[0]));
  const fitting = Math.min((box.clientWidth - SIDE_ROOM) / widest / TRUE_SIZE, LARGEST_FIT);
  noticeScrolling();
  const earlier = zoom;
  zoom = chosenZoom || Math.max(fitting, ZOOMS[0]);
  box.style.setProperty("--zoom", zoom * TRUE_SIZE);
  fit.textContent = chosenZoom ? `${Math.round(zoom * 100)}%` : "Fit";
  const anchor = figures[currentPage() - 1];
  if (anchor && zoom !== earlier) {
    box.scrollTop = anchor.offsetTop + place.share * anchor.offsetHeight - TOP_ROOM;
    place.top = box.scrollTop;
  }
  moved();
}

function chooseZoom(chosen) {
  if (chosen === undefined) return;
  sessionStorage.setItem(ZOOM, (chosenZoom = chosen));
  applyZoom();
}

function moved() {
  noticeScrolling();
  if (!isTyping) number.value = currentPage();
  fillNearby();
  onMove();
}

export function showPages(next, isSameDocument) {
  if (!isSameDocument) box.replaceChildren();
  shown = next;
  const { pages } = next;
  while (figures.length > pages.length) box.lastChild.remove();
  while (figures.length < pages.length) box.append(blankFigure(figures.length));
  pages.forEach(({ size: [width, height] }, index) => {
    figures[index].style.setProperty("--width", width);
    figures[index].style.setProperty("--height", height);
  });
  if (!isSameDocument) {
    box.scrollTop = 0;
    keepPlace(0);
  }
  number.max = pages.length;
  byId("page-count").textContent = `of ${pages.length}`;
  applyZoom();
}

export function markChanges(list) {
  changes = list;
  const numbers = new Set(list.map((change) => change.page));
  [...figures].forEach((figure, at) => figure.classList.toggle("changed", numbers.has(at + 1)));
  fillNearby();
}

/** Brings a page into view or, given its key, a card on it. */
export function goTo(page, card = "") {
  const holds = (one) => one.cards.some(([key]) => key === card);
  const holding = card ? shown.pages.findIndex(holds) : -1;
  const index = holding >= 0 ? holding : Math.min(Math.max(page, 1), figures.length) - 1;
  if (!figures[index]) return;
  sought = card;
  if (holding < 0) figures[index].scrollIntoView({ block: "start" });
  else fill(index, new Set(changes.map((change) => change.card)));
  figures[index].querySelector(".sought")?.scrollIntoView({ block: "nearest" });
  keepPlace(index);
  moved();
}

export function whenMoved(listener) {
  onMove = listener;
}

box.addEventListener("scroll", moved, { passive: true });
new ResizeObserver(applyZoom).observe(box);
number.addEventListener("input", () => (isTyping = true));
number.addEventListener("blur", () => (isTyping = false));
number.addEventListener("change", () => {
  isTyping = false;
  goTo(Math.round(number.value) || 1);
});
fit.addEventListener("click", () => chooseZoom(0));
byId("larger").addEventListener("click", () => chooseZoom(ZOOMS.find((one) => one > zoom)));
byId("smaller").addEventListener("click", () => chooseZoom(ZOOMS.findLast((one) => one < zoom)));
