// The draft that is open, and the view of it that is on the screen. It follows the store, so that
// a change in this tab and one in another are shown in the same way.
import { asContent } from "./content.js";
import { element, fill, part } from "./dom.js";
import { nameOf, noteTouched } from "./drafts.js";
import { characterForm } from "./form.js";
import { judge } from "./judge.js";
import { fit, showLeftovers } from "./leftovers.js";
import { play, store } from "./live.js";
import { fold } from "./names.js";
import { pick, write } from "./picker.js";
import { noteSent, withPlay } from "./played.js";
import { Sender } from "./send.js";
import { drawSheet, sheets } from "./sheet.js";
import { showVerdict } from "./verdict.js";

export const VIEWS = ["build", "play", "send"];

const gist = ({ character, own, leftovers }) => JSON.stringify([character, own, leftovers]);

export class Desk {
  constructor(game) {
    this.game = game;
    this.sender = new Sender(() => noteSent());
    this.whole = {
      path: [],
      get: () => structuredClone(this.draft.character),
      set: (character) => this.edit((draft) => (draft.character = character)),
    };
  }

  get draft() {
    return store.state().draft;
  }

  /** Changes the draft as it is now kept. The controls that did so are left as they are. */
  edit(work) {
    store.edit(({ draft }) => {
      work(draft);
      noteTouched(draft);
      draft.fingerprint = this.game.fingerprint;
    });
    this.#judge();
    showVerdict(this.verdict);
    store.draw();
  }

  /** One from a link, or from before the game changed, is first fitted to the game. */
  open() {
    const hasChanged = (this.draft.fingerprint ?? this.game.fingerprint) !== this.game.fingerprint;
    store.edit(({ draft }) => {
      if (hasChanged || draft.isForeign) fit(this.game, draft);
      Object.assign(draft, { fingerprint: this.game.fingerprint, isForeign: undefined, used: Date.now() });
    });
    play.tell(hasChanged ? say("The game has changed since this character was made.") : "");
    this.#pointToSite();
    this.show(VIEWS.includes(this.draft.view) ? this.draft.view : VIEWS[0]);
  }

  #pointToSite() {
    const { typed, looks } = this.game.character;
    const { name } = typed.get(fold(this.draft.sentAs ?? "")) ?? {};
    const href = looks.get(name)?.[2];
    if (!href) return;
    const advice = say("{name} is on the site now. Play on their own page.", { name });
    play.tell(element("a", { href: new URL(href, siteRoot).href }, advice));
  }

  /** After anything that may have changed the draft or what was played with it. */
  follow() {
    if (gist(this.draft) !== this.shown) this.redraw();
    else if (this.view === "send") this.#offer();
  }

  show(view) {
    this.view = view;
    store.edit(({ draft }) => {
      draft.view = view;
      if (view !== "build") delete draft.began;
    });
    for (const one of VIEWS) {
      part(one).hidden = one !== view;
      part(`to-${one}`).setAttribute("aria-pressed", one === view);
    }
    if (gist(this.draft) !== this.shown || this.judgedAs !== this.#identity()) this.#judge();
    this.#draw();
    if (view === "send" && this.verdict.isLegal) store.edit(({ draft }) => (draft.sentAs = this.verdict.data.name));
    store.draw();
  }

  redraw() {
    this.#judge();
    this.#draw();
  }

  #draw() {
    if (this.view === "build") {
      fill(part("form"), characterForm(this, this.whole));
      showVerdict(this.verdict);
    } else if (this.drawn !== this.verdict) drawSheet((this.drawn = this.verdict));
    showLeftovers(this);
    if (this.view === "send") this.#offer();
  }

  /** Judges now a character with whom a draft may soon begin. */
  foresee(character) {
    const draft = { character: structuredClone(character), own: {} };
    this.foreseen = { gist: gist(draft), verdict: judge(this.game, draft) };
    return character;
  }

  /** The verdict depends on the name under which a draft was sent, and the sheet on whose it is. */
  #identity() {
    return `${store.key()} ${this.draft.sentAs}`;
  }

  #judge() {
    [this.shown, this.judgedAs] = [gist(this.draft), this.#identity()];
    const isForeseen = this.foreseen?.gist === this.shown && !this.draft.sentAs;
    this.verdict = isForeseen ? this.foreseen.verdict : judge(this.game, this.draft);
    if (isForeseen) this.foreseen = null;
    if (this.view === "build" && this.verdict.isLegal) sheets.expect(this.verdict);
  }

  #offer() {
    const character = withPlay(this.verdict.record, this.draft.character);
    const verdict = judge(this.game, { ...this.draft, character });
    const page = (location.protocol === "file:" && this.game.address) || location.href;
    this.sender.offer(asContent(this.game, verdict), verdict.problems, page, nameOf(this.draft));
  }

  pick(choice, offer) {
    pick(this, choice, offer);
  }

  write(choice, name, opener) {
    write(this, choice, name, opener);
  }
}
