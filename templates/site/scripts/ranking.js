// Finds and ranks a site's passages, for the search box and the lists' filters alike.
// render/site/search.py writes the passages, and the stems of their words.

// Words that a question is asked with. They count only if there is no other.
const FILLERS = new Set(
  wordsOf(
    sayAs(
      "the small words of a question, which search skips",
      "a am an and are at be can do does for get happen happens have how i if in is it many me mean much my of on should the there to we what when where which who why with work works you",
    ),
  ),
);
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]/u;

const inAmericanSpelling = (word) =>
  word
    .replace(/(...)our($|s|ed|y|ing|it|abl)/, "$1or$2")
    .replace(/(...)is(e|ing|ation)/, "$1iz$2")
    .replace(/(...)enc(e|$)/, "$1ens$2")
    .replace(/(..[bt])re(s?)$/, "$1er$2");

function termsOf(query) {
  const parts = UNSPACED.test(query) && new Intl.Segmenter(undefined, { granularity: "word" }).segment(query);
  const words = wordsOf(parts ? Array.from(parts, (part) => part.segment).join(" ") : query).slice(0, 12);
  const telling = words.filter((word) => !FILLERS.has(word));
  return [...new Set(telling.length ? telling : words)];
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

/** How well a word that is no form of `typed` may still answer it, from 0 to 1. */
function likeness(typed, word, isKnown) {
  if (word.startsWith(typed)) return isKnown ? 0.3 : 0.8;
  if (UNSPACED.test(typed)) return word.includes(typed) ? 0.8 : 0;
  if (typed.length > 3 && word.includes(typed)) return isKnown ? 0.2 : 0.5;
  if (isKnown || typed.length < 3 || /^\d+$/.test(typed)) return 0;
  if (isNear(typed, word, 1)) return typed.length > 3 ? 0.6 : 0.2;
  // Only the site's own words have stems, so any other ending is guessed at.
  const shared = word.length > 3 ? word.replace(/[aeiouy]$/, "") : word;
  const isForm = shared.length > 2 && typed.startsWith(shared) && typed.length - word.length < 5;
  if (isForm) return (0.6 * shared.length) / typed.length;
  if (typed.length > 4 && isNear(typed, word.slice(0, typed.length), 1)) return 0.3;
  const isLong = typed.length > 7 || (typed.length > 5 && word.startsWith(typed.slice(0, 3)));
  return isLong && isNear(typed, word, 2) ? 0.3 : 0;
}

const OF_THIS_GAME = 4;
const OF_THE_RULES = 1.5;

/** Ranks by BM25, in which a word counts for more the rarer it is and the shorter its passage. */
class SearchIndex {
  #stems = new Map();
  #counts = new Map(); // stem → record → how often, by the worth of each place

  constructor([records, forms]) {
    for (const [stem, words] of Object.entries(forms)) {
      const plain = inAmericanSpelling(folded(stem));
      for (const word of wordsOf(words)) this.#stems.set(word, plain).set(inAmericanSpelling(word), plain);
    }
    const usualLength = records.reduce((sum, record) => sum + record[3].length, 1) / records.length;
    this.records = records.map(([title, href, where, text, also]) => {
      const named = termsOf(title).map((word) => this.stemOf(word));
      const record = { title, href, where, text, named, name: wordsOf(title).join("") };
      this.#add(record, text, 1 / (0.5 + (0.5 * text.length) / usualLength));
      this.#add(record, `${where} ${also}`, 1.5);
      this.#add(record, title.includes(" ") ? `${title} ${record.name}` : title, 6);
      return record;
    });
  }

  stemOf(word) {
    const american = this.#stems.has(word) ? word : inAmericanSpelling(word);
    return this.#stems.get(american) ?? american;
  }

  #add(record, text, worth) {
    for (const word of wordsOf(text)) {
      const stem = this.stemOf(word);
      const counts = this.#counts.get(stem) ?? this.#counts.set(stem, new Map()).get(stem);
      counts.set(record, (counts.get(record) ?? 0) + worth);
      this.#stems.set(word, stem);
    }
  }

  /** The stems that may be meant by a word, and how likely each is. */
  meanings(typed) {
    const own = this.stemOf(typed);
    const isKnown = this.#counts.has(own);
    const found = new Map(isKnown ? [[own, 1]] : []);
    for (const [word, stem] of this.#stems) {
      const like = likeness(typed, word, isKnown);
      if (like > (found.get(stem) ?? 0) && this.#counts.has(stem)) found.set(stem, like);
    }
    return found;
  }

  /** For each record with any of those stems: its score, and whether it has the very word. */
  #scores(meanings) {
    const scores = new Map();
    for (const [stem, like] of meanings) {
      for (const [record, count] of this.#counts.get(stem)) {
        const { score = 0, isWhole = like === 1 } = scores.get(record) ?? {};
        scores.set(record, { score: Math.max(score, (like * count) / (count + 2)), isWhole });
      }
    }
    const rarity = Math.log(1 + (this.records.length - scores.size + 0.5) / (scores.size + 0.5));
    for (const one of scores.values()) one.score *= rarity;
    return scores;
  }

  /** The records with any word of the query, best first, and how many `words` each has. */
  find(query, folder = "") {
    const terms = termsOf(query).map((typed) => this.meanings(typed));
    const byTerm = terms.map((meanings) => this.#scores(meanings));
    const name = wordsOf(query).join("");
    const ranked = (record) => {
      const matches = byTerm.map((scores) => scores.get(record)).filter(Boolean);
      const whole = matches.filter((one) => one.isWhole).length;
      const isLocal = record.href.startsWith(folder) && (whole > 0 || matches.length === terms.length);
      // The best title is one that says nothing more than was asked.
      const asked = record.named.filter((stem) => terms.some((meanings) => meanings.has(stem)));
      const place = (isLocal ? OF_THIS_GAME : 1) * (record.href.includes("rules/") ? OF_THE_RULES : 1);
      const weight = place * matches.length * (1 + asked.length / (record.named.length || 1));
      const isAnswer = isLocal && whole === terms.length;
      const isNamed = record.name === name || (isAnswer && asked.length === whole && whole === record.named.length);
      const score = weight * matches.reduce((sum, one) => sum + one.score, 0);
      return { ...record, words: matches.length, tier: 2 * isNamed + isAnswer, score };
    };
    const found = new Set(byTerm.flatMap((scores) => [...scores.keys()]));
    return Array.from(found, ranked).sort((one, other) => other.tier - one.tier || other.score - one.score);
  }
}

let searchIndex = null;

/** Fetches it when it is first wanted, and again if that failed. */
function withSearchIndex() {
  searchIndex ??= new Promise((resolve, reject) => {
    const script = make("script");
    script.src = new URL("assets/search-index.js", siteRoot);
    script.onload = () => resolve(new SearchIndex(window.sheetpressIndex));
    script.onerror = () => {
      script.remove();
      searchIndex = null;
      reject(new Error(say("Search could not be loaded. Check your connection and try again.")));
    };
    document.head.append(script);
  });
  return searchIndex;
}
