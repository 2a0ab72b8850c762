// The site, inside the preview.
import { byId, escaped } from "./dom.js";

const frame = byId("site");
let isLoading = false;
let latest = "";
let onMove = () => {};

/** Null once a link has led to another host. */
const page = () => frame.contentDocument;

function reloadIfOld() {
  const built = page()?.querySelector("script[data-built]")?.dataset.built;
  if (isLoading || built === undefined || built === latest) return;
  isLoading = true;
  frame.contentWindow.location.reload();
}

export function openSitePage(path) {
  if (page()?.location.pathname === `/${escaped(path)}`) return onMove(path, page().title);
  isLoading = true;
  frame.contentWindow.location.replace(`/${escaped(path)}`);
}

export function showSite(built) {
  if (built === latest) return;
  latest = built;
  reloadIfOld();
}

/** `listener` is told the path and the title of each page that the frame comes to. */
export function whenSiteMoves(listener) {
  onMove = listener;
  frame.addEventListener("load", () => {
    isLoading = false;
    const path = decodeURIComponent(page()?.location.pathname.slice(1) ?? "");
    if (!path.startsWith("site/")) return;
    byId("own-tab").href = page().location.href;
    listener(path, page().title);
    setTimeout(reloadIfOld, 200); // news of what it has just loaded may be on its way
  });
}

byId("phone").addEventListener("click", ({ target }) => {
  target.ariaPressed = frame.classList.toggle("phone");
});
