// What the templates of a live sheet see of a character.
import { attemptsByRoll } from "./attempts.js";
import { countKeys } from "./cards.js";
import { drawing } from "./drawing.js";
import { untranslated, wordFor } from "./game-words.js";
import { fold } from "./names.js";
import { isNumeric } from "./numbers.js";
import { rolledTraits } from "./odds.js";
import { Case } from "./records.js";
import { rollsOf } from "./roller.js";
import { tracks, writtenCounts } from "./tracks.js";
import { isTrue } from "./values.js";

function recordedCounts(record) {
  const keys = countKeys(record);
  const listed = writtenCounts(record).map((item) => [fold(item.get("name")), Number(item.get("value"))]);
  const own = tracks(record).filter(({ isRecorded }) => isRecorded).map(({ key, now }) => [fold(key), now]);
  return Object.fromEntries([...listed.filter(([key]) => keys.includes(key)), ...own]);
}

/** As much of games/character.py as the templates ask for. */
export function viewOf(record) {
  const rolled = attemptsByRoll(record);
  const [traits, rest] = [rolledTraits(record), new Case(record, record.kind.rest)];
  return {
    values: record,
    entry: record,
    traits,
    headline: rest.text("headline"),
    is_compact: isTrue(rest.value("compact")),
    get recorded_counts() {
      return recordedCounts(record);
    },
    rolls: { isEmpty: !rolled.length, json: { rolls: rollsOf(rolled) } },
    can_roll([{ field, label, number }]) {
      const isOwn = rolled.flat().some((one) => one.label === label) || traits.some((one) => one.group === field && one.label === label);
      const other = sayAs("skill or trait", "Any other");
      const isOpen = (one) => one.label === other && one.roll.traits.some(([name]) => name === field);
      return isOwn ? label : label && !isNumeric(number) && rolled.flat().some(isOpen) ? other : "";
    },
    game: { words: { untranslated: ([text]) => untranslated(text), value: ([text]) => wordFor(text) } },
  };
}

/** Gives a function that gives each macro of the blocks' template. */
export const drawer = (record, view) => (macro) =>
  drawing(record.records.game, "blocks/screen.html.j2", macro, { item: { view } });
