// How names are compared, suggested and listed, as in model/text/names.py.

const known = new Map();

export const wordsIn = (text) => text.split(/[\p{White_Space}]+/u).filter(Boolean);
export const oneLine = (text) => wordsIn(text).join(" ");
export const capital = (text) => text.replace(/^./su, (first) => first.toUpperCase());
export const inWords = (name) => capital(name.replaceAll("_", " ").trim());

/** Only what a player types, and names in formulas, need this: entries go by their ids. */
export function fold(name) {
  if (!known.has(name)) known.set(name, foldAnew(name));
  return known.get(name);
}

function foldAnew(name) {
  if (/^[ -~]*$/.test(name)) return name.toLowerCase().replace(/ +/g, " ").trim();
  const straight = name.normalize("NFC").replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  // By way of capitals, ß is ss and ς is σ; but ı is no i.
  const small = (letter) => letter.toLowerCase().toUpperCase().toLowerCase();
  return oneLine(straight.replace(/[^ı]/gu, small));
}

export function usualPlural(noun) {
  if (/(s|x|z|sh|ch)$/.test(noun) && !/(mech|tech|epoch)$/.test(noun)) return `${noun}es`;
  return `${noun.replace(/([^aeiou])y$/, "$1ie")}s`;
}

export function slug(name) {
  const letters = name.normalize("NFC").toLowerCase().replace(/['’]/g, "");
  return (letters.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-");
}

/** `a, b and c`. */
export function listing(words, between = "and", most = words.length) {
  const more = () => say("{count} more", { count: words.length - most + 1 });
  const items = words.length > most ? [...words.slice(0, most - 1), more()] : words;
  if (items.length < 2) return items.join("");
  const parts = { others: items.slice(0, -1).join(", "), last: items.at(-1) };
  if (between === "and") return say("{others} and {last}", parts);
  return between === "or" ? say("{others} or {last}", parts) : `${parts.others} ${between} ${parts.last}`;
}

/** By code point, as Python orders them. */
export function compareTexts(one, other) {
  const [mine, theirs] = [one, other].map((text) => Array.from(text, (c) => c.codePointAt(0)));
  const at = mine.findIndex((point, place) => point !== theirs[place]);
  return at < 0 ? mine.length - theirs.length : mine[at] - (theirs[at] ?? -1);
}

/** The choice that `word` is most likely a slip for, or null. */
export function nearest(word, choices, likeness = 0.7) {
  const typed = [...fold(word)];
  const scored = [...new Map(choices.map((choice) => [fold(choice), choice]))].map(
    ([key, choice]) => {
      const length = [...key].length + typed.length;
      return { key, choice, score: length ? (2 * shared([...key], typed)) / length : 1 };
    },
  );
  const close = scored.filter(({ score }) => score >= likeness);
  return close.sort((a, b) => b.score - a.score || compareTexts(b.key, a.key))[0]?.choice ?? null;
}

/** The letters of the longest common run, and in turn of those on each side of it. */
function shared(one, other) {
  let [from, to, longest] = [0, 0, 0];
  for (let mine = 0; mine < one.length; mine++) {
    for (let theirs = 0; theirs < other.length; theirs++) {
      let run = 0;
      while (mine + run < one.length && one[mine + run] === other[theirs + run]) run++;
      if (run > longest) [from, to, longest] = [mine, theirs, run];
    }
  }
  if (!longest) return 0;
  const before = shared(one.slice(0, from), other.slice(0, to));
  return before + longest + shared(one.slice(from + longest), other.slice(to + longest));
}
