// What the other scripts share. They all run in one scope, before the page is drawn.
const siteRoot = new URL("..", document.currentScript.src);
document.documentElement.classList.add("js");

/** Once the page is read, calls `start` with each element that matches. */
function each(selector, start) {
  addEventListener("DOMContentLoaded", () => {
    document.querySelectorAll(selector).forEach((element) => start(element));
  });
}

/** Text only ever goes in as text, so no content can become markup. */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** A browser may refuse storage; the page then works, and forgets. */
const memory = {
  get(key) {
    try {
      return JSON.parse(localStorage.getItem(`sheetpress:${key}`));
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      localStorage.setItem(`sheetpress:${key}`, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
  remove(key) {
    try {
      localStorage.removeItem(`sheetpress:${key}`);
    } catch {
      // Then nothing was kept.
    }
  },
};

// Some hosts serve a page both with and without its suffix.
const pageKey = location.pathname.replace(/\.html$/, "");

const randomBelow = (count) => Math.floor(Math.random() * count);
