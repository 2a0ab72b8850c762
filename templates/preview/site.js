// Added to each page of the site. Inside the preview's frame, that does all this instead.
import { make } from "./dom.js";
import { follow } from "./news.js";
import { problemsPanel, statusLine } from "./status.js";

if (!window.frameElement) {
  const { built } = document.querySelector("script[data-built]").dataset;
  const shown = decodeURIComponent(location.pathname.slice(1));
  const corner = make("div");
  Object.assign(corner.style, {
    position: "fixed",
    inset: "auto 12px 12px auto",
    maxWidth: "min(640px, 100vw - 24px)",
    zIndex: 2147483647,
  });
  corner.append(make("style", {}, "@media print { [id^=sheetpress-] { display: none } }"));
  document.body.append(corner);
  const [showStatus, showProblems] = [statusLine(corner, true), problemsPanel(corner, true)];
  follow(
    () => ({ shown }),
    (news) => {
      showStatus(news);
      if (news?.built && news.built !== built) location.reload();
      else if (news) showProblems(news);
    },
  );
}
