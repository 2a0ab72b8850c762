// Keeps a request open, which the server answers as soon as there is news.
const MILLISECONDS_BEFORE_RETRY = 1000;

/**
 * `looking` gives what is on screen, which the server makes first after a save. `heard` is called
 * with each answer, or with null while the server is gone. Call the result when `looking` changes.
 */
export function follow(looking, heard) {
  const tab = Math.random().toString(36).slice(2);
  let version = "";
  let request = null;

  async function ask(atOnce = false) {
    request?.abort();
    if (atOnce) version = "";
    // A browser allows few connections to one server, so a hidden tab holds none.
    if (document.hidden && version) return;
    const own = (request = new AbortController());
    const query = new URLSearchParams({ tab, after: version, ...looking() });
    const news = await fetch(`/live.json?${query}`, { signal: own.signal })
      .then((answer) => answer.json())
      .catch(() => null);
    if (own.signal.aborted) return;
    version = news?.version ?? "";
    setTimeout(() => request === own && ask(), news ? 0 : MILLISECONDS_BEFORE_RETRY);
    heard(news);
  }

  document.addEventListener("visibilitychange", () => ask());
  addEventListener("pagehide", () => request?.abort());
  addEventListener("pageshow", (event) => event.persisted && ask(true));
  ask();
  return ask;
}
