// The bar at the foot of a sheet: the last action with its Undo, and otherwise how safe the work is.
// It is always there, so it never comes up under a finger.
each(".undo-bar", (bar) => {
  const SHOWN_FOR = 6000; // milliseconds
  const [status, undo] = [bar.querySelector("[role=status]"), bar.querySelector("[data-undo]")];
  let [action, timer, top] = ["", null, ""];

  function show() {
    const text = shelf.warning(store.key()) || action || copies.standing();
    bar.classList.toggle("warns", Boolean(shelf.warning(store.key())));
    if (status.textContent !== text) status.textContent = text;
    // Not `disabled`, which would drop the keyboard's focus at the last step.
    undo.setAttribute("aria-disabled", !store.canUndo());
    bar.querySelector("[data-save-copy]")?.classList.toggle("primary", copies.isWanted(store.state()));
  }

  function announce(text) {
    action = text;
    clearTimeout(timer);
    if (text) timer = setTimeout(announce, SHOWN_FOR, "");
    show();
  }

  undo.addEventListener("click", store.undo);
  store.watch(bar, (_, { done, undone, isOpened, isCopied }) => {
    const [before, now] = [top, JSON.stringify(store.state().history.at(-1))];
    top = now;
    if (undone) announce(say("Undone. {action}", { action: undone }));
    else if (done) announce(done);
    // After another tab's action, Undo would no longer take back the one that is named.
    else if (isOpened || isCopied || now !== before) announce("");
    else show();
  });
});
