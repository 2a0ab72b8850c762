// What the other scripts share. They all run in one scope, before the page is drawn.
const siteRoot = new URL("..", document.currentScript.src);
document.documentElement.classList.add("js");

const starters = [];

/** Calls `start` with each element that matches, once the page is read and whenever more is drawn. */
const each = (selector, start) => starters.push([selector, start]);

function mount(root) {
  for (const [selector, start] of starters) root.querySelectorAll(selector).forEach((element) => start(element));
}

// This comes before any deferred script has to arrive.
document.addEventListener("readystatechange", () => mount(document), { once: true });

/** Text only ever goes in as text, so no content can become markup. */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(make("a"), { href, download: name }).click();
}

/** A browser may refuse storage; the page then works, and forgets. */
const memory = (() => {
  const START = "sheetpress:";

  function tried(work, otherwise) {
    try {
      return work();
    } catch {
      return otherwise;
    }
  }

  const text = (key) => tried(() => localStorage.getItem(START + key) ?? "", "");
  const keys = () => tried(() => Object.keys(localStorage), []);
  return {
    text,
    keys: () =>
      keys()
        .filter((key) => key.startsWith(START))
        .map((key) => key.slice(START.length)),
    get: (key) => tried(() => JSON.parse(text(key)), null),
    set: (key, value) => tried(() => localStorage.setItem(START + key, JSON.stringify(value)) ?? true, false),
    remove: (key) => tried(() => localStorage.removeItem(START + key), false),
  };
})();

// Some hosts serve a page both with and without its suffix.
const pageKey = location.pathname.replace(/\.html$/, "");

const randomBelow = (count) => Math.floor(Math.random() * count);
