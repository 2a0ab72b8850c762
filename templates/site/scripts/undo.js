// Undo: a button that stays beside Reset, and another in a passing notice of each action.
const undoNotice = (() => {
  const SHOWN_FOR = 6000; // milliseconds
  const KEPT_CLEAR = "[data-reset], [data-undo], .turn a, :focus";
  let bar = null;
  let timer = null;

  function hide() {
    clearTimeout(timer);
    if (bar) bar.hidden = true;
  }

  /** It is at the foot of the screen, unless it would cover a control there. */
  function dodge() {
    if (bar.hidden || bar.matches(":focus-within")) return;
    bar.classList.remove("at-top");
    const own = bar.getBoundingClientRect();
    const isCovered = (control) => {
      const { top, bottom, left, right } = control.getBoundingClientRect();
      return top < own.bottom && bottom > own.top && left < own.right && right > own.left;
    };
    bar.classList.toggle("at-top", [...document.querySelectorAll(KEPT_CLEAR)].some(isCovered));
  }

  function linger() {
    timer = setTimeout(() => (bar.matches(":focus-within") ? linger() : hide()), SHOWN_FOR);
  }

  /** What `stays` is shown until the next action. */
  function show(text, stays = false) {
    if (!bar) return;
    clearTimeout(timer);
    bar.hidden = false;
    bar.querySelector("[role=status]").replaceChildren(text);
    dodge();
    if (!stays) linger();
  }

  each(".undo-bar", (element) => {
    bar = element;
    const [passing, reset] = [bar.querySelector("button"), document.querySelector("[data-reset]")];
    const lasting = passing.cloneNode(true);
    lasting.dataset.undo = "";
    reset?.before(lasting);
    for (const button of [passing, lasting]) button.addEventListener("click", store.undo);
    addEventListener("scroll", dodge, { passive: true });
    store.watch((values, { canUndo, done, undone }) => {
      // Not `disabled`, which would drop the keyboard's focus at the last step.
      for (const button of [passing, lasting]) button.setAttribute("aria-disabled", !canUndo);
      if (undone) show(say("Undone. {action}", { action: undone }));
      else if (done) show(done);
    });
  });

  return { show, hide };
})();
