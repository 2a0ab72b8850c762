// The Markdown that a player can type: paragraphs, line breaks, headings, lists, quotations and emphasis.
import { escaped, Html } from "./templating.js";

const ITEM = /^\s*(?:[-*+]|(\d+)\.)\s+/;
const QUOTATION = /^( {0,3}>.*(?:\n.+)*)/m;
const HEADING = /^#{1,6}\s+/;
const MARKS = [
  ["code", /`([^`]+)`/g],
  ["strong", /\*\*(?=\S)(.*?\S\*?)\*\*/g],
  ["strong", /(?<![\p{L}\p{N}])__(?=\S)(.*?\S)__(?![\p{L}\p{N}])/gu],
  ["em", /\*(?=[^\s*])([^*]*[^\s*])\*/g],
  ["em", /(?<![\p{L}\p{N}])_(?=[^\s_])([^_]*[^\s_])_(?![\p{L}\p{N}])/gu],
  ["del", /~~(?=\S)(.*?\S)~~/g],
];

function inline(text) {
  const literal = escaped(text).replace(/\\([*_`~\\])/g, (_, mark) => `&#${mark.charCodeAt(0)};`);
  return MARKS.reduce((html, [tag, pattern]) => html.replace(pattern, `<${tag}>$1</${tag}>`), literal);
}

function tagOf(line) {
  const item = ITEM.exec(line);
  if (item) return item[1] ? "ol" : "ul";
  return HEADING.test(line) ? "h4" : line.trim() && "p";
}

export function markdown(text) {
  const parts = text.split(QUOTATION);
  const quoted = (part) => `<blockquote>${markdown(part.replace(/^ {0,3}> ?/gm, ""))}</blockquote>`;
  return new Html(parts.map((part, at) => (at % 2 ? quoted(part) : plain(part))).join("\n"));
}

function plain(text) {
  const blocks = [];
  for (const line of text.split("\n")) {
    const [tag, last] = [tagOf(line), blocks.at(-1)];
    const words = inline(line.replace(tag === "h4" ? HEADING : ITEM, "").trim());
    if (tag === "p" && ["p", "ul", "ol"].includes(last?.tag)) last.items.push(`${last.items.pop()}<br>\n${words}`);
    else if (tag === last?.tag && tag !== "h4") last.items.push(words);
    else blocks.push({ tag, items: [words] });
  }
  const inside = ({ tag, items }) => (["ul", "ol"].includes(tag) ? `<li>${items.join("</li>\n<li>")}</li>` : items[0]);
  return blocks.map((one) => one.tag && `<${one.tag}>${inside(one)}</${one.tag}>`).join("\n");
}
