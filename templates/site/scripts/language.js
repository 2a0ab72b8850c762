// Words in the site's language, as in model/text/language.py. render/site/script_words.py finds each
// call below whose text is a plain string, and puts the translations at the head of the script.

const spoken = {
  tag: "en",
  isEnglish: true,
  direction: "ltr",
  texts: {},
  counted: {},
  plurals: `10${"1".repeat(198)}`,
  decimalMark: ".",
  thousandsMark: ",",
  percentPattern: "{}%",
  ...window.sheetpressLanguage,
};

const filled = (text, values) =>
  text.replace(/\{(\w+)\}/g, (written, name) => (name in values ? values[name] : written));

/** For a word with several meanings. */
const sayAs = (context, english, values = {}) =>
  filled(spoken.texts[`${context}|${english}`] ?? english, values);

const say = (english, values = {}) => filled(spoken.texts[`|${english}`] ?? english, values);

/** Marks a text that is kept in English, and given to `say` when it is shown. */
const phrase = (english) => english;

/** The sentence in pieces, so that a value can be an element. */
const around = (sentence, elements) =>
  sentence.split(/(\{\w+\})/).map((piece) => (piece[0] === "{" && elements[piece.slice(1, -1)]) || piece);

/** `1,234.5` as it is written here. */
const localNumber = (english) =>
  english.replace(/[.,]/g, (mark) => (mark === "." ? spoken.decimalMark : spoken.thousandsMark));

const sayNumber = (number) => localNumber(number.toLocaleString("en", { maximumFractionDigits: 12 }));

const sayPercent = (text) => spoken.percentPattern.replace("{}", text);

/** Which of its forms a count takes. One that is not whole goes as two does. */
function pluralOf(count) {
  const whole = Number.isInteger(count) ? Math.abs(count) : 2;
  return Number(spoken.plurals[whole < spoken.plurals.length ? whole : 100 + (whole % 100)]);
}

function sayCount(one, many, count, values = {}) {
  const text = spoken.counted[one]?.[pluralOf(count)] ?? (Math.abs(count) === 1 ? one : many);
  return filled(text, { count: sayNumber(count), ...values });
}

/** A date written as 2025-03-14. */
function sayDate(text) {
  if (spoken.isEnglish) return text;
  return new Date(text).toLocaleDateString(spoken.tag, { dateStyle: "long", timeZone: "UTC" });
}

/** Keeps the signs of a sum, such as 2d6−1, in their places within right-to-left text. */
const leftToRight = (text) => (spoken.direction === "rtl" ? `\u2066${text}\u2069` : text);
