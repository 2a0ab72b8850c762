// Keeps a copy of the site. The host is always asked, so a new publication shows at once.
// `published` lists each file with its version; it changes this script, which the browser notices.
const root = new URL("./", self.location);
const CACHE = `sheetpress:${root.pathname}`; // other sites may share the host
const KEPT = `${root}?kept=${published.edition}`; // marks a copy that is complete
const PATIENCE = 3000; // milliseconds, before a weak signal gives way to the copy
const BRIEFLY = 400; // the same for a page, once the host is known to hang
const HANGS = `${KEPT}-hangs`; // marks that in the copy, since a worker soon forgets
const AT_ONCE = 4;
const versions = new Map(published.files);
const addressOf = (path) => root + path.split("/").map(encodeURIComponent).join("/");
const isGone = (response) => [404, 410].includes(response.status);
const after = (delay, value) => new Promise((resolve) => setTimeout(resolve, delay, value));
let filling = Promise.resolve();

/** The published file that an address stands for. A host may drop `.html` and `index.html`. */
function pathOf(address) {
  const { origin, pathname } = new URL(address);
  if (origin !== root.origin || !pathname.startsWith(root.pathname)) return undefined;
  try {
    const path = decodeURIComponent(pathname.slice(root.pathname.length));
    return [path, `${path}.html`, `${path}index.html`].find((one) => versions.has(one));
  } catch {
    return undefined;
  }
}

async function keep(path, response) {
  const cache = await caches.open(CACHE);
  if (isGone(response)) await cache.delete(addressOf(path));
  if (response.status !== 200) return;
  // A fresh response, since one that was redirected cannot answer for a page.
  const headers = { "Content-Type": response.headers.get("Content-Type"), Version: versions.get(path) };
  await cache.put(addressOf(path), new Response(await response.blob(), { headers }));
}

async function dropWithdrawn() {
  const cache = await caches.open(CACHE);
  const isPublished = ({ url }) => url.startsWith(KEPT) || (pathOf(url) && addressOf(pathOf(url)) === url);
  const withdrawn = (await cache.keys()).filter((request) => !isPublished(request));
  await Promise.all(withdrawn.map((request) => cache.delete(request)));
}

/** Fetches what is missing or out of date. If that is cut short, the next visit carries on. */
async function fill(everything) {
  const cache = await caches.open(CACHE);
  const done = `${KEPT}-${everything}`;
  if (await cache.match(done)) return;
  const waiting = published.files.map(([path], at) => [path, everything || at < published.first]);
  async function work() {
    while (waiting.length) {
      const [path, isWanted] = waiting.shift();
      const copy = await cache.match(addressOf(path));
      if (copy ? copy.headers.get("Version") === versions.get(path) : !isWanted) continue;
      const response = await fetch(addressOf(path), { cache: "no-cache" });
      if (!response.ok && !isGone(response)) throw new Error(response.statusText);
      await keep(path, response);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  // Again, since this can overtake the activation, or the last worker may still have been writing.
  await dropWithdrawn();
  await cache.put(done, new Response());
}

/** A browser holds on to a worker whose whole site is taken down, so it must see to that itself. */
async function leaveIfTakenDown() {
  if (!isGone(await fetch(self.location, { cache: "no-store" }))) return;
  await self.registration.unregister();
  await caches.delete(CACHE);
}

async function answer(event, path) {
  const asked = fetch(event.request, { cache: "no-cache" });
  const kept = asked.then(async (response) => {
    await keep(path, response.clone());
    if (isGone(response)) await leaveIfTakenDown();
  });
  event.waitUntil(kept.catch(() => {}));
  const cache = await caches.open(CACHE);
  const [copy, hangs] = await Promise.all([cache.match(addressOf(path)), cache.match(HANGS)]);
  if (!copy) return asked;
  const sound = asked.then((response) => (response.status >= 500 ? copy : response)).catch(() => copy);
  const isPrompt = Promise.race([sound.then(() => true), after(PATIENCE, false)]);
  const noted = isPrompt.then((yes) => (yes ? hangs && cache.delete(HANGS) : cache.put(HANGS, new Response())));
  event.waitUntil(noted);
  const late = hangs ? after(event.request.mode === "navigate" ? BRIEFLY : 0) : noted;
  return Promise.race([sound, late.then(() => copy)]);
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => {
  event.waitUntil(dropWithdrawn().then(() => self.clients.claim()));
});
self.addEventListener("message", (event) => {
  filling = filling.then(() => fill(event.data.everything)).catch(() => {});
  event.waitUntil(filling);
});
self.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && pathOf(event.request.url);
  if (path) event.respondWith(answer(event, path));
});
