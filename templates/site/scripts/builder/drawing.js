// Calls the macros of the site's templates, and stands in for what Python gives them.
import { card } from "./cards.js";
import { icon, markup } from "./dom.js";
import { fold, inWords } from "./names.js";
import { markdown } from "./markdown.js";
import { Html, templates } from "./templating.js";

/** A player's own entry has the colour and icon of its type or else its kind, and no page to link to. */
export function lookOf(record) {
  const { kind, records } = record;
  const type = kind.card ? card(record).type : inWords(kind.label);
  const usual = kind.typeStyles.find(([name]) => fold(name) === fold(type))?.[1] ?? kind.style;
  const [style, html] = (!record.isOwn && kind.looks.get(record.get("name"))) || [usual];
  const [colours, drawing] = records.game.styles[style];
  return { name: record.entryName, type, style: colours, icon: new Html(drawing), html, href: "" };
}

/** Its description, then its other Markdown under their labels. */
function description(record) {
  const { html } = lookOf(record);
  if (html !== undefined) return new Html(html);
  const fields = [...record.kind.fields.values()].filter((one) => one.type === "markdown" && !one.keys && !one.shared);
  const labelled = (field) => [record.get(field.name) ?? []].flat().map((text) => `**${field.label}:** ${text}`);
  return markdown([record.get("description") ?? "", ...fields.flatMap(labelled)].join("\n\n"));
}

const SURROUNDINGS = {
  root: "",
  icon: ([name]) => new Html(icon(name).outerHTML),
  named: { block: (_, { caller }) => caller([]) },
  items: {
    of: ([record]) => lookOf(record),
    description: ([record]) => description(record),
    markdown: ([, text]) => markdown(text),
  },
};

/** Gives a function that draws with one of a template's macros, which sees the `context`. */
export function drawing(game, template, macro, context = {}) {
  const imported = templates(game.templates, { ...SURROUNDINGS, game, ...context });
  return (...values) => markup(String(imported(template)[macro](values)));
}

export function cardView(made, ...more) {
  const draw = drawing(made.record.records.game, "site/trackers.html.j2", "held_card");
  const view = draw(
    { ...made, boxes: 0, note: "" },
    lookOf(made.record),
    description(made.record),
    "",
  ).firstElementChild;
  view.append(...more);
  return view;
}
