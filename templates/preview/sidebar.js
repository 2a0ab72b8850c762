// The list of outputs, and the search that takes its place.
import { addressOf, byId, counted, make, whenChanged } from "./dom.js";

const GROUPS = { cards: "Decks", sheets: "Sheets", kit: "Kits", book: "Books" };
const SORTS = { cards: "Deck", sheets: "Sheet", kit: "Kit", book: "Book", site: "Site" };
export const FRONT_PAGE = "site/index.html";
const [outputs, found, search] = ["outputs", "found", "search"].map(byId);

function link({ path, title, changed, cards, pages }, isShown) {
  const size = cards ? counted(cards, "card") : pages > 1 && counted(pages, "page");
  return make(
    "a",
    { href: addressOf(path), ariaCurrent: isShown ? "page" : null },
    title,
    changed && make("span", { className: "dot", role: "img", ariaLabel: "changed" }),
    size && make("small", {}, size),
  );
}

function* group(heading, documents, isPending, shown) {
  const games = [...new Set(documents.map((one) => one.game))];
  for (const game of games) {
    yield make("h2", {}, games.length > 1 ? `${heading} · ${game}` : heading);
    for (const one of documents) if (one.game === game) yield link(one, one.path === shown);
  }
  if (isPending && !documents.length) yield* [make("h2", {}, heading), make("p", {}, "Building…")];
}

const draw = whenChanged((documents, awaited, siteChanged, shown) => {
  const focused = outputs.contains(document.activeElement) && document.activeElement.href;
  const site = { path: FRONT_PAGE, title: "The site", changed: siteChanged };
  const groups = Object.entries(GROUPS).flatMap(([target, heading]) => {
    const own = documents.filter((one) => one.target === target);
    return [...group(heading, own, awaited.includes(target), shown)];
  });
  outputs.replaceChildren(...groups, make("h2", {}, "Web"), link(site, shown === FRONT_PAGE));
  [...outputs.querySelectorAll("a")].find((one) => one.href === focused)?.focus({ preventScroll: true });
});

let scrolledTo = "";

export function showOutputs(news, shown) {
  const current = shown.startsWith("site/") ? FRONT_PAGE : shown;
  draw(news.documents, news.built ? [] : news.pending, news.siteChanged, current);
  const marked = outputs.querySelector("[aria-current]");
  if (marked && scrolledTo !== current) marked.scrollIntoView({ block: "nearest" });
  if (marked) scrolledTo = current;
}

function result({ path, target, title, name, page, card }) {
  const where = page ? `${SORTS[target]}: ${title}, page ${page}` : SORTS[target];
  return make("a", { href: addressOf(path, { page, at: card }) }, name, make("small", {}, where));
}

const drawFound = whenChanged((words, results) => {
  const none = make("p", {}, `Nothing is named “${words}”.`);
  found.replaceChildren(...(results.length ? results.map(result) : [none]));
});

export async function searchAgain() {
  const words = search.value.trim();
  const query = new URLSearchParams({ for: words });
  const answer = words && (await fetch(`/search.json?${query}`).catch(() => null));
  const results = answer ? await answer.json() : [];
  if (words !== search.value.trim()) return;
  drawFound(words, results);
  found.hidden = !words;
  outputs.style.display = words ? "none" : "";
}

byId("show-files").addEventListener("click", async () => {
  const answer = await fetch("/output", { method: "POST" }).catch(() => null);
  byId("files-place").textContent = (await answer?.json()) ?? "";
});
search.addEventListener("input", searchAgain);
document.querySelector("nav").addEventListener("keydown", async (event) => {
  const stops = [search, ...(found.hidden ? outputs : found).querySelectorAll("a")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    stops[stops.indexOf(event.target) + step]?.focus();
  } else if (event.key === "Enter" && event.target === search && search.value.trim()) {
    await searchAgain();
    found.querySelector("a")?.click();
  }
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === search) return;
  event.preventDefault();
  search.select();
  search.focus();
});
