// A draft as a content file, which is what a link holds too; and back again.
import { written } from "./fields.js";
import { isGroup } from "./shape.js";

const GAME_KEY = "x-game";
const NOT_TEXT = /^(y|n|yes|no|on|off|true|false|null)$/i;

// In Markdown these start HTML, a picture or a link. What a player types is to print as typed.
const MARKUP = /<(?=[a-z/!])|\[/gi;
// Markdown keeps one only after two spaces.
const LINE_BREAK = /(?<=\S) *\n(?=[^\n])/g;

/** A draft and a file differ in how they hold names with values, and Markdown. */
const TO_FILE = {
  named: (pairs, single) => Object.fromEntries(pairs.map(([name, one]) => [name, single(one)])),
  prose: (text) => text.replace(MARKUP, "\\$&").replace(LINE_BREAK, "  \n"),
};
const TO_DRAFT = {
  named: (own, single) => (isGroup(own) ? Object.entries(own).map(([name, one]) => [name, single(one)]) : own),
  prose: (text) => text.replace(/\\([<[])/g, "$1").replace(/ +\n/g, "\n"),
};
// A file's lines may be wrapped anywhere, where a draft's break just as they are typed.
const UNWRAPPED = {
  named: (pairs, single) => pairs.map(([name, one]) => [name, single(one)]),
  prose: (text) => text.replace(/(?<=\S)\n(?!\s*(?:[-*+#>|]|\d+\.|\n|$))\s*/g, " ").replace(/ +\n/g, "\n"),
};

function converted(fields, data, way) {
  function value(field, own) {
    function single(one) {
      if (field.type === "markdown" && typeof one === "string") return way.prose(one);
      const parts = field.state.size ? field.state : field.fields;
      return parts.size && isGroup(one) ? converted(parts, one, way) : one;
    }
    if (field.keys) return way.named(own, single);
    return Array.isArray(own) ? own.map(single) : single(own);
  }
  const pair = ([name, own]) => [name, fields.has(name) ? value(fields.get(name), own) : own];
  return Object.fromEntries(Object.entries(data).map(pair));
}

export function asContent(game, verdict) {
  const content = { system: game.name, [GAME_KEY]: game.fingerprint };
  for (const { kind, data } of [{ kind: game.character, data: verdict.data }, ...verdict.own]) {
    content[kind.plural] = [...(written(content, kind.plural) ?? []), converted(kind.fields, data, TO_FILE)];
  }
  return content;
}

/** A draft that is still to be fitted to the game, or null if the content is not one character. */
export function asDraft(game, content) {
  const listed = ([plural, all]) => {
    const kind = [...game.kinds.values()].find((one) => one.plural === plural);
    const entries = all.filter(isGroup).map((data) => (kind ? converted(kind.fields, data, TO_DRAFT) : data));
    return [kind?.name ?? plural, entries];
  };
  const lists = Object.entries(content).filter(([, all]) => Array.isArray(all));
  const { character: characters = [], campaign, event, ...own } = Object.fromEntries(lists.map(listed));
  return characters.length === 1
    ? { character: characters[0], own, fingerprint: content[GAME_KEY] ?? game.fingerprint }
    : null;
}

/** A copy of one of the site's characters, for a player. */
export function readyDraft({ character: { fields, entries } }, name) {
  const offered = Object.entries(entries.get(name)).filter(([key]) => fields.get(key).in_builder !== false);
  return { ...converted(fields, Object.fromEntries(offered), UNWRAPPED), name: `${name} II` };
}

function scalar(value) {
  const isPlain = typeof value === "string" && /^\p{L}[\p{L}\p{N} '’.,()!?_-]*$/u.test(value);
  return isPlain && !NOT_TEXT.test(value) && !value.endsWith(" ") ? value : JSON.stringify(value);
}

function lines(value) {
  const isNested = (one) => typeof one === "object" && Object.keys(one).length > 0;
  const indented = (one) => lines(one).map((line) => `  ${line}`);
  if (Array.isArray(value)) {
    return value.flatMap((one) => indented(one).map((line, at) => (at ? line : `-${line.slice(1)}`)));
  }
  if (!isNested(value)) return [scalar(value)];
  return Object.entries(value).flatMap(([key, one]) =>
    isNested(one) ? [`${scalar(key)}:`, ...indented(one)] : `${scalar(key)}: ${scalar(one)}`,
  );
}

export const asYaml = (content) => `${lines(content).join("\n")}\n`;
