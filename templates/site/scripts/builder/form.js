// Arranges the controls for a character.
import { control, faultsOf, isOnOneLine } from "./controls.js";
import { element, fill, newId } from "./dom.js";
import { holdsNumbers, ownFields } from "./fields.js";
import { firstNumber } from "./hints.js";
import { select } from "./inputs.js";
import { entryName } from "./printing.js";
import { fieldSlot } from "./slots.js";
import { recordingFields } from "./stats.js";

const WHO = ["name", "pronouns", "concept"];
const STORY = ["quote", "description", "hook", "bonds", "notes"];

/** The numbers that a character must have start at their least surprising values. */
export function blankCharacter(game, campaign) {
  const start = (field) => {
    if (!field.required || !holdsNumbers(field) || field.many) return [];
    if (!field.keys) return [[field.name, firstNumber(field)]];
    return field.keys.type === "text" ? [[field.name, [[null, firstNumber(field)]]]] : [];
  };
  return { campaign, ...Object.fromEntries(ownFields(game.character).flatMap(start)) };
}

function campaignControl(desk, whole) {
  const [field, slot] = [desk.game.character.fields.get("campaign"), fieldSlot(whole, "campaign")];
  const { campaigns } = desk.game;
  const [id, about] = [newId(), element("p.note")];
  const describe = () => fill(about, campaigns.find(([name]) => name === slot.get())?.[1]);
  const set = (name) => {
    slot.set(name);
    describe();
  };
  const options = campaigns.map(([name]) => [name, entryName(desk.game.kinds.get("campaign"), name)]);
  const chooser = select(field, options, { ...slot, set }, { id }, say("No campaign"));
  const label = element("label", { for: id }, field.label);
  return (
    (campaigns.length || slot.get()) &&
    element("div.field", null, label, chooser, describe(), faultsOf(slot.path))
  );
}

export function characterForm(desk, whole) {
  const kind = desk.game.character;
  const recording = recordingFields(kind);
  const controls = (fields, heading) =>
    fields.map((one) => control(desk, one, fieldSlot(whole, one.name), heading));
  const named = (names) => names.flatMap((name) => kind.fields.get(name) ?? []);
  const panel = (title, contents) =>
    contents.length > 0 &&
    element("section.panel", null, element("h2", null, title), contents);
  const folded = (title, fields) => {
    const open = fields.some((field) => field.required);
    return (
      fields.length > 0 &&
      element("details.panel", { open }, element("summary", null, title), controls(fields))
    );
  };
  const own = ownFields(kind).filter(({ name }) => !recording.includes(name));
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
    (field) => field.generated || recording.includes(field.name),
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
