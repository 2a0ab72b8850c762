// Finding words, whatever their case and accents, and in spite of a typing slip.
const UNACCENTED = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ" };

function folded(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, "")
    .replace(/[ßæœøłđðþıς]/g, (letter) => UNACCENTED[letter]);
}

const wordsOf = (text) => folded(text).match(/[\p{L}\p{M}\p{N}]+|\p{So}/gu) ?? [];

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

/** How well a word answers what was typed, from 0 to 1. */
function likeness(typed, word) {
  if (word === typed) return 1;
  if (word.startsWith(typed)) return 0.8;
  // Some scripts put no spaces between words, so even one character counts there.
  if ((typed.length > 2 || typed > "\u0e00") && word.includes(typed)) return 0.4;
  if (typed.length < 3 || /^\d+$/.test(typed)) return 0;
  if (isNear(typed, word, 1)) return typed.length > 3 ? 0.35 : 0.1;
  if (typed.length > 4 && isNear(typed, word.slice(0, typed.length), 1)) return 0.2;
  return typed.length > 7 && isNear(typed, word, 2) ? 0.15 : 0;
}

class SearchIndex {
  constructor(records) {
    this.records = records.map(([title, href, where, text, also]) => {
      return { title, href, where, text, also, name: wordsOf(title).join("") };
    });
    this.weights = new Map(); // word → record → weight
    for (const record of this.records) {
      this.add(record, record.text, 1);
      this.add(record, `${record.where} ${record.also}`, 2);
      this.add(record, `${record.title} ${record.name}`, 12);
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
      if (like) found.push([word, word.includes(typed) ? like : like * doubt]);
    }
    return found;
  }

  /** The records that answer every word of the query, best first. */
  find(query) {
    const typed = wordsOf(query).slice(0, 12);
    let totals = null;
    for (const one of typed) {
      const scores = new Map();
      for (const [word, like] of this.wordsLike(one)) {
        for (const [record, weight] of this.weights.get(word)) {
          if (totals && !totals.has(record)) continue;
          const score = (totals?.get(record) ?? 0) + like * weight;
          if (score > (scores.get(record) ?? 0)) scores.set(record, score);
        }
      }
      totals = scores;
    }
    const whole = typed.join("");
    const bonus = ({ name, title, href }) =>
      (name === whole ? 20 : name.startsWith(whole) ? 2 : 0) +
      (title === query.trim() ? 1 : 0) +
      (href.includes("#") ? 0 : 0.5) +
      1 / (2 + name.length);
    return [...(totals ?? [])]
      .map(([record, score]) => [record, score + bonus(record)])
      .sort((one, other) => other[1] - one[1])
      .map(([record]) => record);
  }
}
