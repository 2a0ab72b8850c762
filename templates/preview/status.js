// Whether the preview is building, current or gone, and the panel of problems and notes.
import { counted, make, whenChanged } from "./dom.js";

const FOLD = "sheetpress-preview-unfolded";
const STALE = "What you see may be from before your last save.";

function shadowed(id, floating, content) {
  const host = make("div", { id });
  host.toggleAttribute("data-floating", floating);
  const sheet = make("link", { rel: "stylesheet", href: "/live/status.css" });
  host.attachShadow({ mode: "open" }).append(sheet, content);
  return host;
}

function statusOf(news) {
  if (!news) return ["gone", "The server has stopped. Start the preview again to carry on."];
  if (!news.building) return news.failed ? ["error", "Not up to date"] : ["", "Up to date"];
  const { doing, done, total } = news.building;
  return ["building", total > 1 ? `${doing}: ${done} of ${total}` : `${doing}…`];
}

export function statusLine(parent, floating = false) {
  const line = make("div", { role: "status" });
  parent.append(shadowed("sheetpress-status", floating, line));
  const draw = whenChanged((sort, text) => {
    Object.assign(line, { className: `status ${sort}`, textContent: text });
  });
  return (news) => draw(...statusOf(news));
}

function problemItem({ place, severity, message, code, excerpt }) {
  return make(
    "li",
    { className: severity },
    make("code", {}, `${place}:`),
    make("b", {}, ` ${severity}: `),
    message,
    make("small", {}, ` [${code}]`),
    excerpt.trim() && make("pre", {}, excerpt),
  );
}

/** Errors unfold it when they first come, and it is otherwise as the user left it. */
export function problemsPanel(parent, floating = false) {
  const [summary, list] = [make("summary"), make("ul", { tabIndex: 0 })];
  const details = make("details", {}, summary, list);
  const host = shadowed("sheetpress-problems", floating, details);
  let hadFailed = false;
  summary.addEventListener("click", () => {
    if (!hadFailed) sessionStorage.setItem(FOLD, details.open ? "" : "yes");
  });

  const draw = whenChanged((failure, errors, warnings, problems, notes) => {
    const failed = Boolean(failure || errors);
    const counts = { error: errors + Boolean(failure), warning: warnings, note: notes.length };
    const sorts = Object.keys(counts).filter((sort) => counts[sort]);
    if (failed !== hadFailed || !host.isConnected) {
      details.open = failed || Boolean(sessionStorage.getItem(FOLD));
    }
    hadFailed = failed;
    if (!sorts.length) return host.remove();
    const unlisted = errors + warnings - problems.length;
    details.className = sorts[0];
    details.role = failed ? "alert" : null;
    summary.replaceChildren(
      make("b", {}, sorts.map((sort) => counted(counts[sort], sort)).join(", ")),
      make("span", { className: "first" }, failure || problems[0]?.text || notes[0]),
      make("span", { className: "advice" }, failed && STALE),
    );
    const items = [
      failure && make("li", { className: "error" }, failure),
      ...problems.map(problemItem),
      unlisted && make("li", { className: "note" }, `${unlisted} more are in the terminal.`),
      ...notes.map((note) => make("li", { className: "note" }, note)),
    ];
    list.replaceChildren(...items.filter(Boolean));
    if (!host.isConnected) parent.append(host);
  });
  // Over the site, notes on what is printed would only be in the way.
  return (news) =>
    draw(news.failure, news.errors, news.warnings, news.problems, floating ? [] : news.notes);
}
