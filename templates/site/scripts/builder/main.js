// Starts the character builder, and answers its toolbar and any link that it is opened with.
import { asDraft } from "./content.js";
import { playKey } from "./counts.js";
import { decodeGame } from "./decode.js";
import { Desk, nameOf, tell, VIEWS } from "./desk.js";
import { button, part } from "./dom.js";
import { allDrafts, discard, lastDraft, newDraft } from "./drafts.js";
import { blankCharacter } from "./form.js";
import { printOnOnePage } from "./print.js";
import { listenForSending } from "./send.js";
import { surprise } from "./surprise.js";
import { followTouches } from "./verdict.js";

const REFUSALS = {
  damaged: say("This link is damaged or cut short. Ask for it again."),
  huge: say("This link holds far more than a character, so it was not opened."),
  newer: say("This link was made by a newer version of this site. Reload the page, and try again."),
};

const game = decodeGame(window.sheetpressGame);
const desk = new Desk(game);
const on = (name, event, answer) => part(name).addEventListener(event, answer);
const text = (character) => JSON.stringify({ ...character, campaign: undefined });

const campaign = () => (desk.draft ? desk.draft.character.campaign : game.campaigns[0]?.[0]);

/** An untouched draft gives way to the next if it is blank, or if both began in the same way. */
function dropUntouched(way) {
  const { draft } = desk;
  const { by, as } = draft?.began ?? {};
  if (["new", way].includes(by) && as === text(draft.character)) discard(draft);
}

function start(by, character) {
  dropUntouched(by);
  desk.open(newDraft({ character, began: { by, as: text(character) } }));
}

const startBlank = () => start("new", blankCharacter(game, campaign()));

async function openLink() {
  const { hash } = location;
  try {
    const content = await characterLink.read(hash);
    if (!content) return;
    history.replaceState(null, "", location.pathname + location.search);
    if (content.system !== game.name) return tell(say("This link is for another game."));
    const parts = asDraft(game, content);
    if (!parts) return tell(REFUSALS.damaged);
    const name = typeof parts.character.name === "string" ? parts.character.name : "";
    const draft =
      allDrafts().find(({ link }) => link === hash) ??
      newDraft({ ...parts, link: hash, sentAs: name });
    dropUntouched("link");
    desk.open({ ...draft, view: "play" }, say("{name} came in the link, and is kept with your characters.", { name: name || say("Unnamed") }), true);
  } catch (error) {
    if (!(error instanceof characterLink.Refusal)) throw error;
    tell(REFUSALS[error.message]);
  }
}

const readyNames = [...game.character.entries.keys()];
part("ready").append(...readyNames.map((name) => new Option(name, name)));
part("ready").hidden = !readyNames.length;
on("new", "click", startBlank);
on("surprise", "click", () => {
  start("surprise", surprise(game, campaign()));
  if (!desk.verdict.isLegal) tell(say("No legal character turned up in this campaign. This is the nearest."));
});
on("ready", "change", ({ target }) => {
  const ready = game.character.entries.get(target.value);
  target.value = "";
  if (ready) start("ready", { ...structuredClone(ready), name: `${ready.name} II` });
});
on("drafts", "change", ({ target }) =>
  desk.open(allDrafts().find(({ id }) => id === target.value) ?? desk.draft),
);
on("delete", "click", () => {
  const { draft } = desk;
  const played = memory.get(playKey(draft));
  const restore = () => {
    if (played) memory.set(playKey(draft), played);
    desk.open(draft);
  };
  discard(draft);
  memory.remove(playKey(draft));
  if (lastDraft()) desk.open(lastDraft());
  else startBlank();
  tell(
    say("{name} is deleted.", { name: nameOf(draft) }),
    " ",
    button(".small", restore, say("Undo")),
  );
});
for (const view of VIEWS) on(`to-${view}`, "click", () => desk.show(view));
on("finish", "click", () => {
  desk.show("play");
  part("to-play").focus();
});
on("budget", "click", () => part("standing").scrollIntoView());
on("print", "click", () => print());
listenForSending();
followTouches(part("form"));
printOnOnePage(part("sheet"), () => desk.drawSheet());

/** Another tab, or this page before Back brought it here, may have changed the open draft. */
function catchUp() {
  const kept = allDrafts().find(({ id }) => id === desk.draft.id);
  const gist = ({ character, own }) => JSON.stringify([character, own]);
  if (kept && gist(kept) !== gist(desk.draft)) desk.open({ ...kept, view: desk.draft.view });
}

// By then the site's own script has set up the store, the dice and the cards.
addEventListener("DOMContentLoaded", () => {
  window.sheetpressPlay.store.watch(() => desk.followCounts());
  if (lastDraft()) desk.open(lastDraft());
  else startBlank();
  for (const event of ["storage", "pageshow"]) addEventListener(event, catchUp);
  addEventListener("hashchange", openLink);
  openLink();
});
