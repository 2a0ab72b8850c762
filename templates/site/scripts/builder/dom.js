// Makes elements. Text only ever goes in as text, so nothing that a player types can become markup.

export const part = (name) => document.querySelector(`[data-builder="${name}"]`);
export const on = (name, event, answer) => part(name).addEventListener(event, answer);

/** `tag` may have classes, as in "p.note". An attribute that is a function listens for that event. */
export function element(tag, attributes, ...children) {
  const [name, ...classes] = tag.split(".");
  const made = document.createElement(name);
  if (classes.length) made.className = classes.join(" ");
  for (const [key, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") made.addEventListener(key, value);
    else if (value || value === 0) made.setAttribute(key, value === true ? "" : value);
  }
  return fill(made, ...children);
}

export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return parent;
}

/** Only for what the site's own build wrote. */
export function markup(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export const icon = (name) => part("icons").content.querySelector(`[data-icon="${name}"] > *`).cloneNode(true);

export const button = (classes, click, ...children) =>
  element(`button${classes}`, { type: "button", click }, ...children);

export const iconButton = (name, label, click) =>
  element("button.round", { type: "button", "aria-label": label, click }, icon(name));

let lastId = 0;
export const newId = () => `builder_${++lastId}`;

/** Each has a `label` and a `text`, and may say how it was reached. */
export function statList(stats) {
  const one = ({ label, text, working, reason }) => [
    element("dt", null, label),
    element(
      "dd",
      { dir: "auto" },
      element(text.length > 14 ? "b.long" : "b", null, text),
      (working || reason) && element("small", null, working || reason),
    ),
  ];
  return element(
    "dl.stats",
    null,
    stats.map((stat) => element("div", null, one(stat))),
  );
}
