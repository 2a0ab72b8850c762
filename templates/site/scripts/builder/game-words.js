// The game's own words in the site's language, as in model/text/game_words.py. Rules always work on the
// words as the game's file has them.
import { fold, inWords } from "./names.js";

let [values, labels, originals, offered] = [new Map(), new Map(), new Map(), new Set()];

/** `words` are as games/export.py writes them. A game that is not translated has none. */
export function learnWords(words = {}) {
  [values, labels, originals] = [words.values, words.labels, words.originals].map((all) => new Map(all));
  offered = new Set(words.offered);
}

export const wordFor = (text) => values.get(text) ?? text;

/** What something with no label of its own is called. */
export const labelFor = (name) => labels.get(inWords(name)) ?? inWords(name);

/** The game's word for what a player typed, if that is a translation of one. */
export const originalName = (text) => originals.get(fold(text)) ?? text;

/** What was typed freely stays as it is, unless the game offers those very words. */
export const offeredWord = (text, others = []) =>
  offered.has(text) || others.includes(text) ? wordFor(text) : text;
