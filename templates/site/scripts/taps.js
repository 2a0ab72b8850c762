// The second of two quick taps would spend twice, or land on whatever has moved under the finger.
(() => {
  const ONCE = ".tool button, .playing-card, [data-roll], [data-reset], [data-save-copy], [data-once]";
  const [QUICK, NEAR] = [400, 30]; // milliseconds, and pixels
  let first = null;

  function guard(event) {
    const { detail, timeStamp, clientX, clientY, target } = event;
    if (!detail) return; // it came from the keyboard
    const isNear = first && Math.hypot(clientX - first.clientX, clientY - first.clientY) < NEAR;
    if (isNear && (detail === 2 || timeStamp - first.timeStamp < QUICK)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = target.closest(ONCE) && event;
    }
  }

  addEventListener("click", guard, true);
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target.closest(ONCE)) event.preventDefault();
  });
})();
