// The builder's toolbar: starting, choosing and deleting characters, and opening one from a link.
import { Ahead } from "./ahead.js";
import { asDraft, readyDraft } from "./content.js";
import { Desk, VIEWS } from "./desk.js";
import { button, element, fill, on, part } from "./dom.js";
import { allDrafts, hasNewerDrafts, nameOf, newDraft, takeOverOldDrafts } from "./drafts.js";
import { blankCharacter } from "./form.js";
import { copies, play, shelf, store } from "./live.js";
import { listing } from "./names.js";
import { receiveLinks } from "./send.js";
import { drawSheet } from "./sheet.js";
import { surprise } from "./surprise.js";
import { followTouches } from "./verdict.js";

const present = () => allDrafts().filter(({ draft }) => !draft.isDeleted);

function bringBack(key) {
  shelf.edit(key, ({ draft }) => delete draft.isDeleted);
  store.open(key);
}

/** Drawn only when it differs, since that would close a menu or drop the keyboard's focus. */
function refill(name, ...contents) {
  const made = element("div", null, contents);
  if (made.innerHTML !== part(name).innerHTML) fill(part(name), [...made.childNodes]);
}

function showDrafts() {
  refill(
    "drafts",
    present().map(({ key, draft }) => new Option(nameOf(draft), key)),
  );
  part("drafts").value = store.key();

  const names = (hasCopy) =>
    present()
      .filter((one) => copies.isWanted(one) && "copied" in one === hasCopy)
      .map(({ draft }) => nameOf(draft));
  const [none, old] = [names(false), names(true)];
  const risks = [
    shelf.warning(store.key()),
    hasNewerDrafts() && say("A newer version of this site saved some of your characters. Reload the page to see them."),
    none.length && say("No saved copy: {names}.", { names: listing(none) }),
    old.length && say("Changed since the last copy: {names}.", { names: listing(old) }),
  ];
  refill("risks", risks.filter(Boolean).join(" ") || copies.standing());
  part("risks").classList.toggle("at-risk", risks.some(Boolean));

  const deleted = allDrafts().filter(({ draft }) => draft.isDeleted);
  const row = ({ key, draft }) => {
    const back = element("button.small", { type: "button", value: key, "data-once": true }, say("Bring back"));
    return element("li", null, element("p", { dir: "auto" }, nameOf(draft)), back);
  };
  refill("deleted", deleted.map(row));
  part("deleted").parentNode.hidden = !deleted.length;
}

export function startBuilder(game) {
  const desk = new Desk(game);
  const surprises = new Ahead((name) => desk.foresee(surprise(game, name)));
  const campaign = () => (desk.draft ? desk.draft.character.campaign : game.campaigns[0]?.[0]);

  /** An untouched draft gives way to the next if it is blank, or if both began in the same way. */
  function start(parts, by) {
    const [last, way] = [store.key(), desk.draft?.began?.by];
    store.open(newDraft(parts, by));
    if (way && way === by) shelf.remove(last);
    showDrafts();
  }

  const startBlank = () => start({ character: blankCharacter(game, campaign()) }, "new");

  function openLast() {
    const [last] = present().sort((a, b) => b.draft.used - a.draft.used);
    if (last) store.open(last.key);
    else startBlank();
  }

  function remove() {
    const [key, { draft }] = [store.key(), store.state()];
    if (draft.began?.by === "new") shelf.remove(key);
    else store.edit((state) => (state.draft.isDeleted = true));
    openLast();
    if (!shelf.read(key).draft) return;
    play.tell(
      say("{name} is deleted.", { name: nameOf(draft) }),
      " ",
      button(".small", () => bringBack(key), say("Undo")),
    );
  }

  function openLink(content, hash) {
    const parts = asDraft(game, content);
    if (!parts) return null;
    const known = present().find(({ draft }) => draft.link === hash);
    if (known) store.open(known.key);
    else start({ ...parts, view: "play", isForeign: true, link: hash, sentAs: nameOf(parts) });
    const own = Object.values(desk.draft.own)
      .flat()
      .map(({ name }) => name);
    return [
      say("{name} came in the link, and is kept with your characters.", { name: nameOf(parts) }),
      own.length && say("So did their own cards: {names}.", { names: listing(own) }),
      parts.fingerprint !== game.fingerprint && say("The game has changed since this character was made."),
    ];
  }

  const readyNames = [...game.character.entries.keys()];
  part("ready").append(...readyNames.map((name) => new Option(name, name)));
  part("ready").hidden = !readyNames.length;
  on("new", "click", startBlank);
  on("surprise", "click", () => {
    start({ character: surprises.take(campaign()) }, "surprise");
    if (!desk.verdict.isLegal) play.tell(say("No legal character turned up in this campaign. This is the nearest."));
  });
  on("ready", "change", ({ target }) => {
    if (target.value) start({ character: readyDraft(game, target.value), copyOf: target.value }, "ready");
    target.value = "";
  });
  on("drafts", "change", ({ target }) => store.open(target.value));
  on("delete", "click", remove);
  on("deleted", "click", ({ target }) => target.matches("button") && bringBack(target.value));
  for (const view of VIEWS) on(`to-${view}`, "click", () => desk.show(view));
  on("finish", "click", () => {
    desk.show("play");
    part("to-play").focus();
  });
  on("budget", "click", () => part("standing").scrollIntoView());
  on("print", "click", () => print());
  addEventListener("beforeprint", () => desk.view === "build" && drawSheet(desk.verdict));
  followTouches(part("form"));

  takeOverOldDrafts();
  let open = "";
  store.watch(part("form"), (_, { isOpened }) => {
    if (!desk.draft || desk.draft.isDeleted) return openLast();
    if (isOpened) {
      if (open !== store.key() && shelf.read(open).draft?.began?.by === "new") shelf.remove(open);
      open = store.key();
      desk.open();
      if (desk.view === "build") surprises.expect(campaign());
    } else desk.follow();
    showDrafts();
  });
  receiveLinks(game, openLink);
}
