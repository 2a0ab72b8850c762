// Finding words, whatever their case and accents, and in spite of a typing slip.
// As `unaccented` in render/text/words.py, which sorts the same names.
const UNACCENTED = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ħ: "h", ı: "i", ς: "σ" };
// Accents, and the vowel points of Hebrew and Arabic, which nobody types.
const MARKS = /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670]|[\u00ad\u0640]/g;

function folded(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(MARKS, "")
    .replace(/['’]/g, "")
    .replace(/[ßæœøłđðþħıς]/g, (letter) => UNACCENTED[letter]);
}

const wordsOf = (text) => folded(text).match(/[\p{L}\p{M}\p{N}]+|\p{So}/gu) ?? [];

// Words that a question is asked with. They count only if there is no other.
const FILLERS = new Set(
  wordsOf(
    sayAs(
      "the small words of a question, which search skips",
      "a an and are can do does for how i in is it much my of on the to what when where with",
    ),
  ),
);
// British spellings become American, and then endings go.
const STEMMING = [
  [/(...)our($|s|ed|y|ing|ite|able)/, "$1or$2"],
  [/(...)is(e|ing|ation)/, "$1iz$2"],
  [/(...)ence/, "$1ense"],
  [/(..[bt])re(s?)$/, "$1er$2"],
  [/(..)ies$/, "$1y"],
  [/(..[^s])s$/, "$1"],
  [/(...)(ing|ed)$|(....)e$/, "$1$3"],
  [/(..)([bdglmnpt])\2$/, "$1$2"],
];

/** What a word's spellings and endings share: `armour` and `armored`, `attack` and `attacking`. */
const stemOf = (word) => STEMMING.reduce((stem, [from, to]) => stem.replace(from, to), word);

function termsOf(query) {
  const words = wordsOf(query).slice(0, 12);
  const telling = words.filter((word) => !FILLERS.has(word));
  return telling.length ? telling : words;
}

/** Whether `typed` is at most `slips` wrong, missing, extra or swapped letters from `word`. */
function isNear(typed, word, slips) {
  if (Math.abs(typed.length - word.length) > slips) return false;
  let same = 0;
  while (same < typed.length && typed[same] === word[same]) same++;
  const [mine, theirs] = [typed.slice(same), word.slice(same)];
  if (mine === theirs) return true;
  if (!slips) return false;
  const skipping = (own, other) => isNear(mine.slice(own), theirs.slice(other), slips - 1);
  const swapped = mine[0] === theirs[1] && mine[1] === theirs[0];
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (swapped && skipping(2, 2));
}

const WHOLE = 0.9;

/** How well a word answers what was typed, from 0 to 1. From `WHOLE` up, it is the same word. */
function likeness(typed, word) {
  if (word === typed) return 1;
  if (word.startsWith(typed.slice(0, 2)) && stemOf(word) === stemOf(typed)) return WHOLE;
  if (word.startsWith(typed)) return 0.8;
  // Some scripts put no spaces between words, so even one character counts there.
  if ((typed.length > 2 || typed > "\u0e00") && word.includes(typed)) return 0.4;
  if (typed.length < 3 || /^\d+$/.test(typed)) return 0;
  if (isNear(typed, word, 1)) return typed.length > 3 ? 0.35 : 0.1;
  if (typed.length > 4 && isNear(typed, word.slice(0, typed.length), 1)) return 0.2;
  const isLong = typed.length > 7 || (typed.length > 5 && word.startsWith(typed.slice(0, 3)));
  return isLong && isNear(typed, word, 2) ? 0.15 : 0;
}

const IN_TITLE = 12;

class SearchIndex {
  constructor(records) {
    this.records = records.map(([title, href, where, text, also]) => {
      return { title, href, where, text, also, name: wordsOf(title).join("") };
    });
    this.weights = new Map(); // word → record → weight
    for (const record of this.records) {
      this.add(record, record.text, 1);
      this.add(record, `${record.where} ${record.also}`, 2);
      this.add(record, `${record.title} ${record.name}`, IN_TITLE);
    }
  }

  add(record, text, weight) {
    for (const word of wordsOf(text)) {
      if (!this.weights.has(word)) this.weights.set(word, new Map());
      this.weights.get(word).set(record, weight);
    }
  }

  /** If what was typed is a word here, it is probably no slip, so near misses count for less. */
  wordsLike(typed) {
    const doubt = this.weights.has(typed) ? 0.2 : 1;
    const found = [];
    for (const word of this.weights.keys()) {
      const like = likeness(typed, word);
      if (like) found.push([word, like >= WHOLE || word.includes(typed) ? like : like * doubt]);
    }
    return found;
  }

  /** For each record that has a word like `typed`: its best score, and how and where it has it. */
  matches(typed) {
    const found = new Map();
    for (const [word, like] of this.wordsLike(typed)) {
      for (const [record, weight] of this.weights.get(word)) {
        const best = found.get(record) ?? { score: 0, whole: false, titled: false };
        best.score = Math.max(best.score, like * weight);
        best.whole ||= like >= WHOLE;
        best.titled ||= like >= WHOLE && weight === IN_TITLE;
        found.set(record, best);
      }
    }
    return found;
  }

  /** The records that answer every word of the query, best first. `folder` is the reader's game's. */
  find(query, folder) {
    const terms = termsOf(query).map((typed) => this.matches(typed));
    const name = wordsOf(query).join("");
    const stems = termsOf(query).map(stemOf).join();
    const merits = (record) => {
      const each = terms.map((matches) => matches.get(record));
      const isTitled = each.every((one) => one.titled);
      const isLocal = record.href.startsWith(folder);
      const bonus =
        (record.name === name ? 20 : record.name.startsWith(name) ? 2 : 0) +
        (isTitled && termsOf(record.title).map(stemOf).join() === stems ? 10 : 0) +
        (record.title === query.trim() ? 1 : 0) +
        (record.href.includes("#") ? 0 : 0.5) +
        1 / (2 + record.name.length);
      // A title that is being typed out has all but its last word whole.
      const isBegun = each.length > 1 && record.name.startsWith(name);
      const isWhole = isBegun || each.every((one) => one.whole);
      const score = each.reduce((sum, one) => sum + one.score, bonus);
      return [isWhole, isTitled || isBegun, isWhole && isLocal, score * (isLocal ? 1.2 : 1)];
    };
    return [...(terms[0]?.keys() ?? [])]
      .filter((record) => terms.every((matches) => matches.has(record)))
      .map((record) => [record, merits(record)])
      .sort(([, one], [, other]) => other.map((merit, at) => merit - one[at]).find(Boolean) ?? 0)
      .map(([record]) => record);
  }
}
