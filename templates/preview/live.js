// Added to each page by `sheetpress serve`: reloads after a build, and shows mistakes over the page.
(() => {
  const built = document.currentScript.dataset.built;
  let panel = null;
  let shown = "";

  function element(tag, text, style) {
    const made = document.createElement(tag);
    made.textContent = text;
    Object.assign(made.style, style);
    return made;
  }

  function show({ failed, problems }) {
    panel?.remove();
    panel = null;
    if (!problems.length) return;
    panel = element("div", "", {
      position: "fixed", zIndex: 2147483647, left: "1rem", right: "1rem", boxSizing: "border-box",
      bottom: "1rem", maxHeight: failed ? "70vh" : "22vh", overflow: "auto",
      padding: "0.8rem 1.2rem", borderRadius: "8px", background: "#1f2026", color: "#fff",
      borderLeft: `6px solid ${failed ? "#ff6b5e" : "#ecc668"}`, boxShadow: "0 4px 30px #000a",
      font: "15px/1.4 system-ui, sans-serif", textAlign: "left",
    });
    panel.id = "sheetpress-problems";
    panel.setAttribute("role", failed ? "alert" : "status");
    if (failed) panel.append(element("b", "This page is from before your last change. To update it, mend:"));
    for (const { text, excerpt } of problems) {
      panel.append(element("div", text, { margin: "0.5rem 0 0", whiteSpace: "pre-wrap" }));
      if (failed && excerpt) {
        panel.append(element("div", excerpt, {
          margin: "0.2rem 0", padding: "0.3rem 0.6rem", background: "#34363f",
          font: "13px ui-monospace, monospace", whiteSpace: "pre-wrap",
        }));
      }
    }
    document.body.append(panel);
  }

  async function poll() {
    let wait = 100;
    try {
      const answer = await (await fetch("/live.json")).text();
      const state = JSON.parse(answer);
      if (state.built !== built) return location.reload();
      if (answer !== shown) show(state);
      shown = answer;
    } catch {
      wait = 2000; // the server has stopped, and may come back
    }
    setTimeout(poll, wait);
  }

  poll();
})();
