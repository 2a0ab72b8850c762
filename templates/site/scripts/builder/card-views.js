// An entry drawn as the site draws it: a whole card, or a tile.
import { card } from "./cards.js";
import { element, facts, markup } from "./dom.js";
import { ownFields } from "./fields.js";
import { inWords } from "./names.js";
import { fieldFacts } from "./stats.js";

/** The card of an entry, even if its kind prints none. */
export function anyCard(record) {
  if (record.kind.card) return card(record);
  const fields = ownFields(record.kind).filter((field) => field.type !== "markdown");
  const [name, type] = [record.entryName, inWords(record.kind.label)];
  return { record, name, type, effects: [], facts: fieldFacts(fields, record) };
}

/** A player's own entry has its kind's colour and icon, and its text as typed. */
function lookOf(record) {
  const [style, html] = record.kind.looks.get(record.get("name")) ?? [record.kind.style];
  const [colours, icon] = record.records.game.styles[style];
  const prose = [...record.kind.fields.values()].filter(
    (one) => one.type === "markdown" && !one.keys,
  );
  const typed = () =>
    prose.flatMap(({ name }) => record.get(name) ?? []).map((one) => element("p.typed", null, one));
  return { colours, icon: markup(icon), text: html === undefined ? typed() : markup(html) };
}

export function cardView(made, ...more) {
  const { colours, icon, text } = lookOf(made.record);
  const figure = ({ value, label }) => [
    element("b", null, value),
    " ",
    element("span", null, label),
  ];
  const title = [
    element("h3.card-name", { dir: "auto" }, made.name),
    element("p.sort", null, made.type),
  ];
  return element(
    made.drawback ? "article.card.drawback" : "article.card",
    { style: colours },
    element(
      "header",
      null,
      icon,
      element("div", null, title),
      made.cost?.value && element("p.cost", null, figure(made.cost)),
    ),
    made.effects.length > 0 &&
      element(
        "ul.effects",
        null,
        made.effects.map((one) => element("li", null, figure(one))),
      ),
    element("div.prose", { dir: "auto" }, text),
    facts(made.facts),
    more,
  );
}

/** With no `record`, the name is one that the game does not have. */
export function tile(record, name, buttons, value) {
  const [made, look] = record ? [anyCard(record), lookOf(record)] : [];
  const costs = made?.cost && !["", "0"].includes(made.cost.value);
  const figures = [...(made?.effects ?? []), ...(costs ? [made.cost] : [])];
  const sort = [
    made?.type,
    figures.map((one) => [" ", element("b", null, `${one.label} ${one.value}`)]),
  ];
  return element(
    "li",
    { style: look?.colours },
    element("span.badge", null, look?.icon),
    element(
      "div.about",
      null,
      element("strong", { dir: "auto" }, made?.name ?? name),
      element("p.sort", null, sort),
    ),
    element("div.buttons", null, buttons),
    value && element("div.value", null, value),
  );
}
