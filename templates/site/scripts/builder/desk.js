// The draft that is open, and the view of it that is on the screen.
import { fitted } from "./content.js";
import { Counts, playKey } from "./counts.js";
import { fill, part } from "./dom.js";
import { allDrafts, keep } from "./drafts.js";
import { characterForm } from "./form.js";
import { judge } from "./judge.js";
import { pick, write } from "./picker.js";
import { loadRoller } from "./roller.js";
import { showWaysToSend } from "./send.js";
import { sheet } from "./sheet.js";
import { wholeSlot } from "./slots.js";
import { showVerdict } from "./verdict.js";

const MOST_FAULTS_TOLD = 8;
export const VIEWS = ["build", "play", "send"];

export const nameOf = ({ character }) => character.name || say("Unnamed");
export const tell = (...said) => fill(part("notice"), said);

export class Desk {
  constructor(game) {
    this.game = game;
  }

  /** One from a link, or from before the game changed, is first cut to fit. */
  open(given, notice = "", isForeign = false) {
    const hasChanged = (given.fingerprint ??= this.game.fingerprint) !== this.game.fingerprint;
    const { draft, faults } =
      isForeign || hasChanged ? fitted(this.game, given) : { draft: given, faults: [] };
    const lost = faults
      .slice(0, MOST_FAULTS_TOLD)
      .map(({ message }) => message)
      .join("; ");
    tell(
      [notice, hasChanged && say("The game has changed since this character was made."), lost && say("This did not fit, and is left out: {faults}.", { faults: lost })]
        .filter(Boolean)
        .join(" "),
    );
    this.draft = draft;
    this.counts = null;
    window.sheetpressPlay.store.open(playKey(draft));
    window.sheetpressPlay.undoNotice.hide();
    this.whole = wholeSlot(draft.character, () => this.changed());
    this.verdict = judge(this.game, draft);
    this.show(VIEWS.includes(draft.view) ? draft.view : VIEWS[0]);
  }

  show(view) {
    this.draft.view = view;
    if (view !== "build") delete this.draft.began;
    for (const one of VIEWS) {
      part(one).hidden = one !== view;
      part(`to-${one}`).setAttribute("aria-pressed", one === view);
    }
    if (view === "build") fill(part("form"), characterForm(this, this.whole));
    this.counts = null;
    if (view !== "build") this.drawSheet();
    if (view === "send") {
      if (this.verdict.isLegal) this.draft.sentAs = this.verdict.data.name;
      showWaysToSend(this.game, this.counts.played());
    }
    this.changed();
  }

  changed() {
    this.verdict = judge(this.game, this.draft);
    showVerdict(this.verdict);
    if (!keep(this.draft)) tell(say("This browser is not keeping your characters: send this one before you leave the page."));
    const option = (draft) =>
      new Option(nameOf(draft), draft.id, false, draft.id === this.draft.id);
    fill(part("drafts"), allDrafts().map(option));
  }

  drawSheet() {
    const { store, counts } = window.sheetpressPlay;
    this.counts = new Counts(this.game, this.draft, this.verdict);
    this.shown = JSON.stringify(this.verdict.stats.map(({ text }) => text));
    fill(part("sheet"), sheet(this));
    loadRoller(this.verdict.record);
    counts.read(this.counts.recorded);
    store.refresh();
  }

  /** A value that depends on a count, as winnings do on chips, follows it. */
  followCounts() {
    if (!this.counts) return;
    const { game, counts } = this;
    const [verdict, focused] = [counts.played(), document.activeElement];
    const shown = JSON.stringify(verdict.stats.map(({ text }) => text));
    if (shown === this.shown) return;
    this.shown = shown;
    fill(part("sheet"), sheet({ game, counts, verdict }));
    focused.focus({ preventScroll: true });
  }

  pick(choice) {
    pick(this, choice);
  }

  write(choice, name, opener) {
    write(this, choice, name, opener);
  }
}
