// Copies of a character outside the browser's storage, which Safari clears after a week without a
// visit. The page's address always holds one, and a saved file holds that address.
const copies = (() => {
  const MARK = "copy";
  const PAUSE = 300; // milliseconds; Safari refuses an address that changes too often
  let timer = null;

  const idOf = (key) => key.slice(play.keyOf("").length);
  const setAddress = (hash) => history.replaceState(history.state, "", location.pathname + location.search + hash);
  const hashOf = (more) =>
    characterLink.write(
      { ...store.state(), history: [], system: play.sheet.system, id: idOf(store.key()), ...more },
      MARK,
    );

  const isWanted = (state) => shelf.hasWork(state) && state.copied !== (state.changed ?? 0);

  function standing() {
    const state = store.state();
    if (!play.sheet.system || !shelf.hasWork(state)) return say("Your changes are kept in this browser.");
    if (!isWanted(state)) return say("Your copy is up to date.");
    return "copied" in state ? say("Changed since your last copy.") : say("No copy outside this browser yet.");
  }

  function noteCopied() {
    store.edit((state) => (state.copied = state.changed ?? 0));
    store.draw({ isCopied: true });
  }

  function keepInAddress(_, { isOpened }) {
    if (isOpened && location.hash.startsWith(`#${MARK}=`)) setAddress("");
    clearTimeout(timer);
    const own = setTimeout(async () => {
      const hash = shelf.hasWork(store.state()) ? await hashOf().catch(() => "") : "";
      const isOurs = hash || location.hash.startsWith(`#${MARK}=`);
      if (own === timer && isOurs && hash !== location.hash && !shelf.isNewer(store.key())) setAddress(hash);
    }, PAUSE);
    timer = own;
  }

  async function save() {
    const name = play.sheet.name ?? store.state().draft.character.name ?? say("Unnamed");
    const link = make("a", "", say("Open {name} as they were when this was saved", { name }));
    try {
      link.href = location.href.split(/[?#]/)[0] + (await hashOf({ isSaved: true }));
    } catch {
      return play.tell(say("This character is too long for a link. Send the file."));
    }
    const head = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
    download(`${name}.html`, "text/html", head + make("title", "", name).outerHTML + make("h1", "", link).outerHTML);
    noteCopied();
  }

  function restore(key, { system, id, isSaved, ...copy }) {
    shelf.edit(key, (state) => {
      const none = Object.fromEntries(Object.keys(copy.values).map((name) => [name, null]));
      const history = shelf.hasWork(state)
        ? [{ label: say("Opened a copy"), before: { ...none, ...state.values } }]
        : [];
      Object.assign(state, copy, {
        history,
        draft: copy.draft && { ...copy.draft, isForeign: true, isDeleted: false },
      });
    });
    store.open(key);
    // The copy may be from before the latest publication.
    if (play.sheet.id) [counts.rebase, entries.rebase].forEach(store.edit);
    if (isSaved) noteCopied();
    else store.draw();
    play.tell(say("This is restored from your copy."));
  }

  /** What this browser already has gives way only if the player says so. */
  async function open(hash) {
    const found = await characterLink
      .read(hash, MARK)
      .catch(({ message }) => play.tell(say(characterLink.REFUSALS[message])));
    if (!found) return;
    if (found.format > shelf.sound().format) return play.tell(say(characterLink.REFUSALS.newer));
    const [copy, { id, system, namesakes = {} }] = [shelf.sound(found), play.sheet];
    if (Object.hasOwn(namesakes, copy.id))
      return location.replace(new URL(hash, new URL(namesakes[copy.id], siteRoot)));
    if (copy.system !== system || (id ? copy.id !== id : !copy.draft)) {
      return play.tell(say("This is a copy of another character. Open it on their own page."));
    }
    const key = play.keyOf(copy.id);
    const own = shelf.read(key);
    if (!own.changed && !shelf.hasWork(own)) return restore(key, copy);
    const isDeleted = own.draft?.isDeleted;
    if (!isDeleted && key !== store.key()) store.open(key);
    const isOther = shelf.workIn(copy) !== shelf.workIn(own) && (copy.isSaved || copy.changed > (own.changed ?? 0));
    if (!isOther && !isDeleted) return;
    const use = make("button", "small", say("Use the copy"));
    use.addEventListener("click", () => restore(id ? key : `${key}-${Date.now().toString(36)}`, copy));
    play.tell(say("This copy differs from what this browser has."), " ", use);
  }

  async function openFile({ target }) {
    const text = await target.files[0].text();
    target.value = "";
    const [hash] = text.match(/#copy=[\w.-]+/) ?? [];
    if (hash) await open(hash);
    else play.tell(say("This file is not a saved copy of a character."));
    document.querySelector("[data-notice]").scrollIntoView({ block: "center" });
  }

  each("[data-save-copy]", (button) => button.addEventListener("click", save));
  each("[data-open-copy]", (input) => input.addEventListener("change", openFile));
  each("[data-play]", (bar) => {
    if (!play.sheet.system) return;
    const { hash } = location;
    store.watch(bar, keepInAddress);
    // By then the builder has opened its last character, which this one may replace.
    addEventListener("DOMContentLoaded", () => open(hash));
    addEventListener("hashchange", () => open(location.hash));
  });

  return { isWanted, standing, noteCopied, restore };
})();

// The builder's script draws and sends sheets with these.
window.sheetpressPlay = { shelf, store, play, counts, entries, copies, mount };
