// Arranges the controls for a character.
import { control, faultsOf, isOnOneLine } from "./controls.js";
import { element, newId, part } from "./dom.js";
import { gistOf } from "./drafts.js";
import { holdsNumbers, ownFields } from "./fields.js";
import { firstNumber, stepFor, usualNames } from "./hints.js";
import { select } from "./inputs.js";
import { entryName } from "./printing.js";
import { Record, Records } from "./records.js";
import { bounds } from "./shape.js";
import { fieldSlot } from "./slots.js";
import { recordingFields } from "./tracks.js";

const WHO = ["name", "pronouns", "concept"];
const STORY = ["quote", "description", "hook", "bonds", "notes"];

/** The names that everyone has, as with attributes: the game's `draft` deals out every one of them. */
function usualPairs(record, field) {
  const [step, { low, high }] = [stepFor(record.records.game, [field.name]), bounds(field)];
  const [all, wanted] = [usualNames(record, [field.name]), step?.fewest && record.value(step.fewest)];
  return Number(wanted) >= all.length ? all.map((name) => [name, Math.max(low, Math.min(0, high))]) : [];
}

/** The numbers that a character must have start at their least surprising values. */
export function blankCharacter(game, campaign) {
  const record = new Record(new Records(game, campaign), game.character, {});
  const start = (field) => {
    if (!holdsNumbers(field) || field.many) return [];
    const pairs = field.keys ? usualPairs(record, field) : [];
    if (pairs.length) return [[field.name, pairs]];
    if (!field.required) return [];
    if (!field.keys) return [[field.name, firstNumber(field)]];
    return field.keys.type === "text" ? [[field.name, [[null, firstNumber(field)]]]] : [];
  };
  return { campaign, ...Object.fromEntries(ownFields(game.character).flatMap(start)) };
}

/** Whatever is still as the last campaign had it starts again as this one does. */
function changeCampaign(desk, name) {
  const [before, after] = [desk.draft.character.campaign, name].map((one) =>
    blankCharacter(desk.game, one ?? undefined),
  );
  desk.edit(({ character, began }) => {
    const isUntouched = (key) => JSON.stringify(character[key]) === JSON.stringify(before[key]);
    for (const key of Object.keys(after).filter(isUntouched)) character[key] = after[key];
    if (began) began.as = gistOf(character);
  });
  desk.redraw();
  part("form").querySelector("select").focus();
}

function campaignControl(desk, whole) {
  const [field, slot] = [desk.game.character.fields.get("campaign"), fieldSlot(whole, "campaign")];
  const { campaigns } = desk.game;
  const [id, set] = [newId(), (name) => changeCampaign(desk, name)];
  const about = element("p.note", null, campaigns.find(([name]) => name === slot.get())?.[1]);
  const options = campaigns.map(([name]) => [name, entryName(desk.game.kinds.get("campaign"), name)]);
  const chooser = select(field, options, { ...slot, set }, { id }, say("No campaign"));
  const label = element("label", { for: id }, field.label);
  return (campaigns.length || slot.get()) && element("div.field", null, label, chooser, about, faultsOf(slot.path));
}

export function characterForm(desk, whole) {
  const kind = desk.game.character;
  const recording = recordingFields(kind);
  const controls = (fields, heading) => fields.map((one) => control(desk, one, fieldSlot(whole, one.name), heading));
  const named = (names) => names.flatMap((name) => kind.fields.get(name) ?? []);
  const panel = (title, contents) =>
    contents.length > 0 && element("section.panel", null, element("h2", null, title), contents);
  const folded = (title, fields) => {
    const open = fields.some((field) => field.required);
    return fields.length > 0 && element("details.panel", { open }, element("summary", null, title), controls(fields));
  };
  // One of the game master's switches shows only if a link has brought it here already set.
  const isOffered = (field) => field.in_builder !== false || (!field.generated && !field.carriesRules && field.name in whole.get());
  const own = ownFields(kind).filter((field) => isOffered(field) && !recording.includes(field.name));
  const lines = own.filter((field) => isOnOneLine(field) && field.type !== "markdown");
  const prose = own.filter((field) => isOnOneLine(field) && field.type === "markdown");
  // An optional number that no rule of creation is about, such as money, can wait.
  const isMain = (field) => field.required || field.scale || field.default !== undefined;
  const numbers = lines.filter(holdsNumbers);
  const hasMain = numbers.some(isMain) || own.some((field) => field.keys && holdsNumbers(field));
  const scores = hasMain ? numbers.filter(isMain) : numbers;
  const words = lines.filter(
    (field) => !holdsNumbers(field) && field.type !== "boolean" && field.default === undefined,
  );
  const details = lines.filter((field) => !scores.includes(field) && !words.includes(field));
  const later = [...kind.fields.values()].filter(
    (field) => isOffered(field) && (field.generated || recording.includes(field.name)),
  );
  return [
    panel(sayAs("heading over a name and concept", "Who"), [
      campaignControl(desk, whole),
      controls([...named(WHO).filter((one) => !own.includes(one)), ...words]),
    ]),
    panel(say("Scores"), controls(scores)),
    controls(
      own.filter((field) => !isOnOneLine(field)),
      "h2",
    ).map((one) => element("section.panel", null, one)),
    folded(say("Details"), details),
    folded(say("Story"), [...prose, ...named(STORY)]),
    folded(say("After play has begun"), later),
  ];
}
