// What a draft has that its game has no place for, as when a field or a kind was renamed. Each is
// kept and shown, until the player moves it or discards it.
import { button, element, fill, part } from "./dom.js";
import { written } from "./fields.js";
import { judgeEntry, recordsFor } from "./judge.js";
import { inWords } from "./names.js";
import { isGroup } from "./shape.js";

const isFault = ({ code }) => code !== "missing-field";

/** A leftover is a whole `entry` of the kind `name`, or the `value` of a field; that may be `of` an entry. */
export function fit(game, draft) {
  const { records } = recordsFor(game, draft.character, draft.own);
  const found = [];

  function fitted(kind, typed, of) {
    const { data, unfit } = judgeEntry(records, kind, typed);
    const isLost = (name) => !kind.fields.has(name) || unfit.some((one) => isFault(one) && one.at[0] === name);
    const lost = Object.keys(typed).filter((name) => typed[name] !== null && isLost(name));
    found.push(...lost.map((name) => ({ name, value: typed[name], of })));
    return data;
  }

  function ownOf([name, all]) {
    const kind = game.kinds.get(name);
    const kept = [all]
      .flat()
      .filter(isGroup)
      .flatMap((entry) => {
        if (kind && typeof entry.name === "string" && entry.name.trim()) return fitted(kind, entry, [name, entry.name]);
        found.push({ name, entry });
        return [];
      });
    return kind ? [[name, kept]] : [];
  }

  draft.own = Object.fromEntries(Object.entries(draft.own).flatMap(ownOf));
  draft.character = fitted(game.character, draft.character);
  draft.leftovers = [...[draft.leftovers].flat().filter(isGroup), ...found];
}

/** Where it would fit: each has a `label`, and a way to `put` it in a draft. */
function placesFor({ game, draft, verdict }, { value, entry, of }) {
  const { records } = verdict.record;
  if (entry) {
    const kinds = [...game.kinds.values()].filter(({ name }) => !["character", "campaign", "event"].includes(name));
    const put =
      ({ name }) =>
      (own) => {
        own.own[name] = [...(written(own.own, name) ?? []), entry];
        fit(game, own);
      };
    return kinds.map((kind) => ({ label: inWords(kind.label), put: put(kind) }));
  }
  const kind = of ? game.kinds.get(of[0]) : game.character;
  const holder = (own) => (of ? written(own.own, of[0])?.find(({ name }) => name === of[1]) : own.character);
  return [...(holder(draft) ? kind.fields.values() : [])].flatMap((field) => {
    const shaped = field.keys && isGroup(value) ? Object.entries(value) : value;
    const { data, unfit } = judgeEntry(records, kind, { [field.name]: shaped });
    if (unfit.some(isFault) || !Object.hasOwn(data, field.name) || field.in_builder === false) return [];
    const held = written(holder(draft), field.name);
    // Nothing else may be lost to make room, but for a part of this very value.
    const isFree = held === null || [held].flat().every((one) => JSON.stringify([value]).includes(JSON.stringify(one)));
    return isFree ? { label: field.label, put: (own) => (holder(own)[field.name] = data[field.name]) } : [];
  });
}

function asTyped(value) {
  if (isGroup(value))
    return Object.entries(value)
      .map(([name, one]) => `${inWords(name)}: ${asTyped(one)}`)
      .join("\n");
  if (!Array.isArray(value)) return String(value);
  return value.map((one) => (Array.isArray(one) ? one.map(asTyped).join(" ") : asTyped(one))).join(", ");
}

export function showLeftovers(desk) {
  function row(leftover, at) {
    const places = placesFor(desk, leftover);
    const settle = (put) => {
      desk.edit((draft) => {
        draft.leftovers.splice(at, 1);
        put?.(draft);
      });
      desk.redraw();
    };
    const { name: title, ...rest } = leftover.entry ?? {};
    const name = [leftover.of?.[1], inWords(String(leftover.name)), title].filter(Boolean).join(": ");
    const menu = element(
      "select",
      {
        "aria-label": say("Move {name} to", { name }),
        change: ({ target }) => settle(places[target.selectedIndex - 1].put),
      },
      [say("Move to…"), ...places.map(({ label }) => label)].map((text) => new Option(text)),
    );
    const discard = button(".small", () => settle(), say("Discard"));
    discard.dataset.once = "";
    const said = element(
      "p.typed",
      { dir: "auto" },
      element("b", null, `${name}\n`),
      asTyped(leftover.entry ? rest : leftover.value),
    );
    return element("li", null, said, places.length > 0 && menu, discard);
  }
  const all = desk.draft.leftovers ?? [];
  fill(part("leftovers"), all.map(row)).parentNode.hidden = !all.length;
}
