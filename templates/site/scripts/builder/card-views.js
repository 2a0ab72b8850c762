// An entry as the form shows it.
import { card } from "./cards.js";
import { element, markup } from "./dom.js";
import { lookOf } from "./drawing.js";
import { ownFields } from "./fields.js";
import { inWords } from "./names.js";
import { fieldFacts, listedFacts } from "./stats.js";

/** The card of an entry, even if its kind prints none. */
export function anyCard(record) {
  if (record.kind.card) return card(record);
  const fields = ownFields(record.kind).filter((field) => field.type !== "markdown");
  const [name, type] = [record.entryName, inWords(record.kind.label)];
  const lines = record.kind.rest.settings.facts;
  const facts = lines ? listedFacts(record, lines) : fieldFacts(fields, record);
  return { record, name, type, css_class: "", effects: [], facts };
}

/** With no `record`, the name is one that the game does not have. */
export function tile(record, name, buttons, value) {
  const [made, look] = record ? [anyCard(record), lookOf(record)] : [];
  const costs = made?.cost && !["", "0"].includes(made.cost.value);
  const figures = [...(made?.effects ?? []), ...(costs ? [made.cost] : [])];
  const sort = [made?.type, figures.map((one) => [" ", element("b", null, `${one.label} ${one.value}`)])];
  return element(
    "li",
    { style: look?.style },
    element("span.badge", null, look && markup(look.icon)),
    element("div.about", null, element("strong", { dir: "auto" }, made?.name ?? name), element("p.sort", null, sort)),
    element("div.buttons", null, buttons),
    value && element("div.value", null, value),
  );
}
