// The game's own words in the site's language, as in model/text/game_words.py. Rules always work on the
// words as the game's file has them.
import { fold, inWords } from "./names.js";

let [values, labels, originals, sources, offered] = [new Map(), new Map(), new Map(), new Map(), new Set()];

/** `words` are as games/export.py writes them. A game that is not translated has none. */
export function learnWords(words = {}) {
  [values, labels, originals] = [words.values, words.labels, words.originals].map((all) => new Map(all));
  const pairs = [...[...values, ...labels].map((pair) => pair.toReversed()), ...(words.untranslated ?? [])];
  sources = new Map(pairs.map(([said, text]) => [fold(said), text]));
  offered = new Set(words.offered);
}

export const wordFor = (text) => values.get(text) ?? text;

/** What something with no label of its own is called. */
export const labelFor = (name) => labels.get(inWords(name)) ?? inWords(name);

/** The game's word for what a player typed, if that is a translation of one. */
export const originalName = (text) => originals.get(fold(text)) ?? text;

/** The text behind a label, to name something by that must outlast a change of language. */
export const untranslated = (printed) => sources.get(fold(printed)) ?? printed;

/** What was typed freely stays as it is, unless the game offers those very words. */
export const offeredWord = (text, others = []) => (offered.has(text) || others.includes(text) ? wordFor(text) : text);
