// Dialogs in which a player searches the cards of one kind, or writes a new one.
import { anyCard } from "./card-views.js";
import { Choice, mayHold } from "./choices.js";
import { control } from "./controls.js";
import { button, element, fill, icon, newId } from "./dom.js";
import { cardView } from "./drawing.js";
import { ownFields, written } from "./fields.js";
import { wordFor } from "./game-words.js";
import { judgeEntry, ruleProblems } from "./judge.js";
import { nextButton, nextStep } from "./leading.js";
import { counts } from "./live.js";
import { fold, inWords } from "./names.js";
import { entryName } from "./printing.js";
import { fieldSlot, wholeSlot } from "./slots.js";
import { budget, showFaults } from "./verdict.js";

const [AT_A_TIME, INDEXED_AT_A_TIME] = [12, 50];
const indexes = new WeakMap();

function openDialog(title, head, body, foot) {
  const id = newId();
  const dialog = element(
    "dialog.picker",
    { "aria-labelledby": id, close: () => dialog.remove() },
    element("div.picker-head", null, element("h2", { id, tabindex: "-1", autofocus: true }, title), head),
    element("div.picker-body", null, body),
    element("div.picker-foot", null, foot),
  );
  document.querySelector("main").append(dialog);
  dialog.showModal();
  return dialog;
}

function searchable(kind, data) {
  if (!indexes.has(data)) {
    const words = Object.values(data)
      .flat(2)
      .filter((value) => typeof value === "string");
    const name = `${entryName(kind, data.name)} ${data.name}`;
    indexes.set(data, { name: folded(name), all: folded([name, ...words.map(wordFor)].join(" ")) });
  }
  return indexes.get(data);
}

/** A little at a time, so that the first letter typed does not wait for a thousand cards. */
function prepare(kind, entries, from = 0) {
  entries.slice(from, from + INDEXED_AT_A_TIME).forEach((data) => searchable(kind, data));
  if (from < entries.length) setTimeout(prepare, 0, kind, entries, from + INDEXED_AT_A_TIME);
}

/** Those with every word typed; first those that have them in their names. */
function matching(kind, entries, typed) {
  const words = folded(typed).split(/\s+/).filter(Boolean);
  if (!words.length) return entries;
  const has = (data, key) => words.every((word) => searchable(kind, data)[key].includes(word));
  const found = entries.filter((data) => has(data, "all"));
  return [...found.filter((data) => has(data, "name")), ...found.filter((data) => !has(data, "name"))];
}

/** `choice` has the `kind` and the `field`, and ways to see and change which are chosen. */
export function pick(desk, choice, wanted = null) {
  const { kind, field } = choice;
  const { record } = desk.verdict;
  const { records } = record;
  const limits = () => desk.verdict.choices.find((one) => one.field === field) ?? (field.limit && new Choice(record, field));
  const { offers = [], offered, openOffers = [] } = limits() ?? {};
  const isOffered = ({ name }) => (offered?.has(fold(name)) ?? true) && mayHold(record, field, record.named(kind.name, name));
  const all = [...records.own.get(kind.name), ...kind.entries.values()];
  const entries = all
    .filter((data) => !choice.unsaid.includes(data.name) && records.find(kind.name, data.name) === data)
    .filter((data) => choice.has(data.name) || isOffered(data));
  const types = [...new Set(entries.map((data) => data.type).filter((type) => typeof type === "string"))];
  const [cards, tally, standing] = [element("div.cards"), element("p.note", { role: "status" }), element("div.budget")];
  const label = say("Search {label}", { label: kind.pluralLabel });
  const search = element("input", {
    type: "text",
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
    input: find,
  });
  const named = types.map((one) => [one, inWords(wordFor(one))]);
  named.sort(([, one], [, other]) => one.localeCompare(other, document.documentElement.lang, { numeric: true }));
  const options = [["", say("Any type")], ...named];
  const type = element(
    "select",
    { "aria-label": say("Type"), change: find },
    options.map(([value, text]) => new Option(text, value)),
  );
  const more = button("", () => showMore()[0].querySelector("button").focus(), say("Show more"));
  const which = element("select", { "aria-label": field.label, change: find }, offers.map(() => new Option()));
  which.selectedIndex = Math.max(0, offers.indexOf(wanted ?? openOffers[0]?.offer));
  const onward = element("div.buttons");
  let [found, marks, addable] = [[], [], null];

  /** How each offer stands, what there is still room for, and once this offer is met, the way on. */
  function follow() {
    const now = limits();
    const sameAs = (old) => now.offers.find((one, at) => (now.offers.length === offers.length ? offers[at] === old : one.label === old.label));
    offers.forEach((old, at) => {
      const { taken, count } = sameAs(old) ?? old;
      which.options[at].text = `${old.label || field.label}: ${say("{count} of {most}", { count: taken.length, most: count })}`;
    });
    addable = choice.isList ? now?.addable : null;
    for (const mark of marks) mark();
    const isOpen = offers.length && now.openOffers.some(({ offer }) => offer === sameAs(offers[which.selectedIndex]));
    const step = !isOpen && nextStep(desk.verdict);
    const isOnward = step && (step.offer || step.name !== field.name);
    const close = () => dialog.close();
    fill(standing, budget(desk.verdict));
    fill(onward, button(isOnward ? "" : ".primary", close, say("Done")), isOnward && nextButton(step, close));
  }

  function offer({ name }) {
    const take = button(".take", () => {
      choice[choice.has(name) && choice.isList ? "drop" : "add"](name);
      // A player who is being led would go on without seeing that it needs a value.
      if (!choice.isList || (field.keys && desk.verdict.choices.length && choice.has(name))) dialog.close();
      follow();
    });
    const again = button(".small", () => [choice.add(name), follow()], say("{label}: one more", { label: entryName(kind, name) }));
    const mark = () => {
      const isAgain = field.repeats && choice.has(name) && addable?.has(fold(name));
      again.hidden = !(isAgain && limits().toTake([record.named(kind.name, name)]).length);
      take.disabled = !choice.has(name) && addable?.has(fold(name)) === false;
      if (take.getAttribute("aria-pressed") === String(choice.has(name))) return;
      take.setAttribute("aria-pressed", choice.has(name));
      fill(
        take,
        icon(choice.has(name) ? "check" : "plus"),
        choice.has(name) ? sayAs("a card", "Taken") : sayAs("a card", "Take"),
      );
    };
    take.setAttribute("aria-label", say("Take {name}", { name: entryName(kind, name) }));
    marks.push(mark);
    mark();
    return cardView(anyCard(desk.verdict.record.named(kind.name, name)), field.repeats && field.limit ? element("div.stack", null, take, again) : take);
  }

  function showMore() {
    const shown = cards.children.length;
    const made = found.slice(shown, shown + AT_A_TIME).map(offer);
    cards.append(...made);
    more.hidden = shown + AT_A_TIME >= found.length;
    return made;
  }

  function find() {
    // What was taken but is in no offer is listed too, so that it can be given up.
    const isListed = ({ name }) => offers[which.selectedIndex].options.has(fold(name)) || !offered.has(fold(name));
    const listed = offers.length ? entries.filter(isListed) : entries;
    found = matching(
      kind,
      listed.filter((data) => !type.value || data.type === type.value),
      search.value,
    );
    tally.textContent = say("{count} of {most}", { count: found.length, most: listed.length });
    marks = [];
    follow();
    fill(cards).parentNode?.scrollTo(0, 0);
    showMore();
  }

  const writeOwn = () => {
    dialog.close();
    write(desk, choice, null, document.activeElement, search.value);
  };
  const canWrite = !["character", "campaign", "event"].includes(kind.name) && !field.limit;
  find();
  prepare(kind, entries);
  const dialog = openDialog(
    field.limit ? field.label : inWords(kind.pluralLabel),
    [
      canWrite && button(".small", writeOwn, icon("pencil"), say("Write your own")),
      offers.length > 0 && which,
      element("div.finder", null, element("label.narrow", null, icon("search"), search), types.length > 1 && type),
    ],
    [tally, cards, more],
    [standing, onward],
  );
}

/** A new entry, or the player's own that is `named`. The focus then goes to `opener`. */
export function write(desk, choice, named, opener, name = "") {
  const { kind } = choice;
  const ownIn = (draft) => written(draft.own, kind.name) ?? [];
  const isIt = (one) => one.name === named;
  // What is typed is kept at once, so that only Cancel gives it up.
  const key = `${kind.name} ${named ?? ""}`;
  const keep = (text) => desk.edit((draft) => (draft.unfinished = { ...draft.unfinished, [key]: text }));
  const typed = structuredClone(desk.draft.unfinished?.[key] ?? ownIn(desk.draft).find(isIt) ?? { name });
  const whole = { ...wholeSlot(typed, keep), isOfAnEntry: true };
  const fields = [kind.fields.get("name"), kind.fields.get("description"), ...ownFields(kind).filter((one) => !one.carriesRules)];

  function save() {
    const { records } = desk.verdict.record;
    const { data, record, unfit } = judgeEntry(records, kind, typed);
    const errors = unfit.length ? unfit : ruleProblems(record).filter((one) => one.severity === "error");
    const namesake = records.find(kind.name, data.name);
    if (namesake && namesake.name !== named) {
      errors.push({
        severity: "error",
        at: ["name"],
        message: say("There is already one named “{name}”; choose another name", namesake),
      });
    }
    showFaults(dialog, errors);
    if (errors.length) return dialog.querySelector(".faults li").scrollIntoView({ block: "center" });
    desk.edit((draft) => (draft.own[kind.name] = [...ownIn(draft).filter((one) => !isIt(one)), data]));
    if (named) {
      counts.rename(`uses ${named}`, `uses ${data.name}`);
      choice.rename(named, data.name);
    } else choice.add(data.name);
    finish();
  }

  function finish() {
    keep(undefined);
    dialog.close();
    opener.focus();
  }

  const dialog = openDialog(
    say("Your own {label}", kind),
    null,
    [element("ul.faults", { "data-at": "" }), fields.map((one) => control(desk, one, fieldSlot(whole, one.name)))],
    [button("", finish, say("Cancel")), button(".primary", save, say("Save"))],
  );
}
