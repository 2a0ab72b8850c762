// Joins the parts of the preview to the address bar and to the server's news.
import { hideCard, showCard } from "./close-up.js";
import { addressOf, byId, escaped, make, whenChanged } from "./dom.js";
import { follow } from "./news.js";
import { currentPage, goTo, markChanges, pagesOnScreen, showPages, whenMoved } from "./pages.js";
import { FRONT_PAGE, searchAgain, showOutputs } from "./sidebar.js";
import { openSitePage, showSite, whenSiteMoves } from "./site-frame.js";
import { problemsPanel, statusLine } from "./status.js";

const MOST_CHANGES_NAMED = 4;
const MILLISECONDS_TO_SETTLE = 100;
const showStatus = statusLine(byId("status"));
const showProblems = problemsPanel(byId("dock"));

let path = ""; // what the address asks for
let card = ""; // the key of the card that is seen large
let destination = null; // where to scroll, once the document is here
let shown = null; // the document, when it is
let keys = []; // its cards, as they were when it was last finished
let news = null;
const lastPages = new Map();

const isSite = () => path.startsWith("site/");
// Until then only the pages on screen are new, so a card that has moved may be on none.
const isFinished = () => !news.pending.includes("cards");
const cardKeys = (one) => [...new Set(one.pages.flatMap((page) => page.cards.map(([key]) => key)))];

function readAddress({ hash, pathname }) {
  const place = new URLSearchParams(hash.slice(1));
  const next = decodeURIComponent(pathname).replace(/^\/(preview(\/|$))?/, "");
  const [page, at] = [Number(place.get("page")), place.get("at") ?? ""];
  const closed = card;
  card = place.get("card") ?? "";
  if (next !== path) {
    [path, shown] = [next, null];
    destination = [page || lastPages.get(path) || 1, at || card];
  } else if (page || at || closed) {
    destination = [page || currentPage(), at || closed];
  }
  if (isSite()) openSitePage(path);
}

function showAddress(address, how = "replaceState") {
  try {
    history[how](null, "", address);
  } catch {
    // Safari refuses an address that changes too often, as when an arrow key is held.
  }
}

function navigate(address, how = "pushState") {
  showAddress(address, how);
  readAddress(new URL(address, location));
  draw();
  ask(true);
}

function writeAddress() {
  const page = shown && !card ? currentPage() : 0;
  if (page) lastPages.set(path, page);
  if (path) showAddress(addressOf(path, { page: page > 1 && page, card }));
}

function setHeading(title, summary) {
  document.querySelector("h1").textContent = title;
  byId("summary").textContent = summary;
  document.title = `${title || "Sheetpress"} · preview`;
}

const drawChanges = whenChanged((changes) => {
  const links = changes.slice(0, MOST_CHANGES_NAMED).map(({ path, label, page, card }) => {
    const place = path.startsWith("site/") ? {} : { page, at: card };
    return make("a", { href: addressOf(path, place) }, card ? `${label}, p. ${page}` : label);
  });
  const more = changes.length - links.length;
  const parts = [links.length && "Changed", ...links, more && `and ${more} more`];
  byId("changes").replaceChildren(...parts.filter(Boolean));
});

function whyNothing() {
  if (!news || news.building) return "Building…";
  if (news.failed) return "There is nothing to show until the errors below are mended.";
  return `Nothing is built at ${path} now. It will come back if a save makes it.`;
}

function draw() {
  byId("site").hidden = byId("site-tools").hidden = !isSite();
  byId("page-tools").hidden = !shown;
  byId("pages").style.visibility = shown ? "" : "hidden";
  const isListed = news?.documents.some((one) => one.path === path);
  byId("nothing").hidden = Boolean(shown || isListed || (isSite() && news?.built));
  byId("nothing").textContent = whyNothing();
  if (!shown || !card) hideCard();
  if (!shown) return void (isSite() || isListed || setHeading("", ""));
  const written = shown.pictures && `written as pictures in ${shown.pictures}/`;
  setHeading(shown.title, [shown.summary, shown.source, written].filter(Boolean).join(" · "));
  Object.assign(byId("pdf"), { href: `/${escaped(path)}`, hidden: Boolean(shown.pictures) });
  if (destination) goTo(...destination);
  destination = null;
  if (card) drawCard();
}

function drawCard() {
  const index = keys.indexOf(card);
  if (index < 0 && isFinished()) return navigate(addressOf(path), "replaceState");
  byId("card-number").textContent = index < 0 ? "" : `${index + 1} of ${keys.length}`;
  byId("previous-card").disabled = index <= 0;
  byId("next-card").disabled = index === keys.length - 1;
  showCard(path, card, news.save);
}

function stepCard(step) {
  const next = keys[keys.indexOf(card) + step];
  if (next) navigate(addressOf(path, { card: next }), "replaceState");
}

/** A card that has been renamed is the one that has newly come in its place. */
function followCards() {
  const after = cardKeys(shown);
  const successor = after[keys.indexOf(card)];
  if (!after.includes(card) && successor && !keys.includes(successor)) card = successor;
  keys = after;
}

function take(next) {
  if (!shown) keys = cardKeys(next);
  showPages(next, Boolean(shown));
  shown = next;
}

function heard(latest) {
  showStatus(latest);
  document.body.classList.toggle("gone", !latest);
  if (!latest) return;
  // Only when an output is finished, since a search holds up the pages on screen.
  if (news && latest.pending.length < news.pending.length) searchAgain();
  news = latest;
  byId("project").textContent = news.title || "Sheetpress";
  showProblems(news);
  const first = news.documents[0]?.path ?? (news.built && FRONT_PAGE);
  if (!path && first) return navigate(addressOf(first), "replaceState");
  if (news.renamed && !isSite()) {
    path = news.renamed;
    writeAddress();
    return ask(true);
  }
  showOutputs(news, path);
  showSite(news.built);
  if (news.document) take(news.document);
  else if (!news.building && !news.documents.some((one) => one.path === path)) shown = null;
  if (shown && isFinished()) followCards();
  draw();
  markChanges(shown ? news.changes : []);
  drawChanges(news.changes);
}

let settling;
const reportPages = whenChanged(() => ask());
whenMoved(() => {
  clearTimeout(settling);
  settling = setTimeout(() => {
    writeAddress();
    reportPages(pagesOnScreen());
  }, MILLISECONDS_TO_SETTLE);
});
whenSiteMoves((page, title) => {
  if (!isSite()) return;
  path = page;
  setHeading(title.split(" · ")[0], page);
  writeAddress();
  ask(true);
});

const closeCard = () => navigate(addressOf(path));
byId("close-card").addEventListener("click", closeCard);
byId("previous-card").addEventListener("click", () => stepCard(-1));
byId("next-card").addEventListener("click", () => stepCard(1));
addEventListener("keydown", (event) => {
  if (!shown || !card || event.altKey || event.target.matches("input:not([type=checkbox])")) return;
  if (event.key === "Escape") closeCard();
  if (event.key === "ArrowLeft") stepCard(-1);
  if (event.key === "ArrowRight") stepCard(1);
});
addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='/preview/']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  navigate(link.href);
});
addEventListener("popstate", () => navigate(location.href, "replaceState"));

readAddress(location);
draw();
const ask = follow(() => ({ shown: path, has: shown?.stamp ?? "", ...pagesOnScreen() }), heard);
