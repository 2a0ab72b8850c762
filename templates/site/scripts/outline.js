// Knowing where you are: the current tab stays in view, and the outline follows the reading.
each(".tabs [aria-current]", (tab) => {
  const tabs = tab.parentNode;
  tabs.scrollLeft = tab.offsetLeft - (tabs.clientWidth - tab.offsetWidth) / 2;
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

each(".article h2[id], .article h3[id]", (heading) => {
  if (heading.querySelector("a")) return;
  const link = make("a", "anchor", ...heading.childNodes);
  link.href = `#${heading.id}`;
  heading.append(link);
});
