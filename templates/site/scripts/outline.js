// Knowing where you are: the current tab stays in view, and the outline follows the reading.
each(".tabs [aria-current]", (tab) => {
  const tabs = tab.parentNode;
  const centre = () => (tabs.scrollLeft = tab.offsetLeft - (tabs.clientWidth - tab.offsetWidth) / 2);
  // To measure now would lay the page out before the other scripts have changed it.
  new ResizeObserver(centre).observe(tabs);
});

each(".contents [aria-current]", (link) => {
  const menu = link.closest(".contents");
  const below = link.getBoundingClientRect().top - menu.getBoundingClientRect().top;
  if (below > menu.clientHeight * 0.6) menu.scrollTop = below - menu.clientHeight / 3;
});

each(".contents ul", (outline) => {
  const links = [...outline.querySelectorAll("a")];
  const headings = links.map((link) => document.getElementById(link.getAttribute("href").slice(1)));
  const follow = () => {
    const passed = headings.filter((one) => one.getBoundingClientRect().top < innerHeight / 3);
    links.forEach((link, at) => link.classList.toggle("here", at === passed.length - 1));
  };
  addEventListener("scroll", follow, { passive: true });
  follow();
});

each(".article :is(h2, h3, h4, h5, h6)[id]", (heading) => {
  if (heading.querySelector("a")) return;
  const link = make("a", "anchor", ...heading.childNodes);
  link.href = `#${heading.id}`;
  heading.append(link);
});
