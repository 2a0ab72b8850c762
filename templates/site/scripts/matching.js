// Comparing words, whatever their case and accents.
// As `unaccented` in render/text/words.py.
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

/** "Thief’s" is one word, and "l’épée" two. */
const wordsOf = (text) => folded(text.replace(/['’](?=\p{L}{3})/gu, " ")).match(/[\p{L}\p{M}\p{N}]+|\p{So}/gu) ?? [];
