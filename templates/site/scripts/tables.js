// A table wider than the page says so, and fades out on each side that has more.
each(".scroll", (box) => {
  const hint = make("p", "scroll-hint", say("Scroll sideways for more"));
  hint.lang = spoken.tag;
  hint.setAttribute("aria-hidden", true);
  const update = () => {
    const hidden = box.scrollWidth - box.clientWidth;
    const left = box.scrollLeft + (getComputedStyle(box).direction === "rtl" ? hidden : 0);
    box.classList.toggle("more-left", left > 2);
    box.classList.toggle("more-right", hidden - left > 2);
    if (hidden <= 2) hint.remove();
    else if (!hint.isConnected) box.before(hint);
  };
  box.addEventListener("scroll", update, { passive: true });
  const observer = new ResizeObserver(() => requestAnimationFrame(update));
  [box, ...box.children].forEach((one) => observer.observe(one));
});
