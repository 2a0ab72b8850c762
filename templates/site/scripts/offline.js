// A hosted site can go on the home screen. From disk, a browser would only complain of these.
addEventListener("load", () => {
  const isPreview = document.querySelector("script[data-built]");
  if (!location.protocol.startsWith("http") || isPreview) return;
  const links = { manifest: "manifest.webmanifest", "apple-touch-icon": "assets/icon-192.png" };
  for (const [rel, path] of Object.entries(links)) {
    document.head.append(Object.assign(make("link"), { rel, href: new URL(path, siteRoot) }));
  }

  const workers = navigator.serviceWorker;
  if (!workers) return;
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const fill = (everything) => workers.controller?.postMessage({ everything });
  workers.addEventListener("controllerchange", () => fill(isInstalled));
  addEventListener("appinstalled", () => fill(true));
  fill(isInstalled);
  workers
    .register(new URL("service-worker.js", siteRoot))
    .then((registration) => registration.update())
    .catch(() => {}); // with no signal, the worker that is there carries on
});
