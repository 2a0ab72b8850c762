// Answers questions about the builder's engine, which the tests put to Python too.
import { asContent, asYaml } from "./content.js";
import { decodeGame } from "./decode.js";
import { diceText, readDice } from "./dice.js";
import { judge } from "./judge.js";
import { fold } from "./names.js";
import { isNumber } from "./numbers.js";
import { qrCode } from "./qr.js";
import { surprise } from "./surprise.js";
import { asText, Thing } from "./values.js";

function plain(value) {
  if (Array.isArray(value)) return value.map(plain);
  if (value instanceof Thing) return { thing: asText(value), value: plain(value.get("value")) };
  return isNumber(value) ? { number: String(value) } : value?.row ? "table" : value;
}

const facts = (all) => all.filter(Boolean).map(({ label, value }) => [label, value]);
const stat = (one) => [one.label, one.text, one.working, one.reason, (one.parts ?? []).map(stat)];

function described({ record, problems, stats, modified, tracks, cards, odds }) {
  return {
    values: Object.fromEntries([...record.kind.derived.keys()].map((n) => [n, plain(record.get(n))])),
    problems: problems.map(({ code, severity, message }) => [code, severity, message]),
    stats: Object.fromEntries(stats.map((one) => [one.name, stat(one)])),
    modified: modified.map(stat),
    tracks: tracks.map(({ key, label, now, cap, note }) => [key, label, now, cap, note]),
    cards: cards.map((one) => [
      [one.name, one.type, one.boxes, one.note],
      facts([one.cost, ...one.effects, ...one.facts]),
    ]),
    odds: odds.map(({ columns, rows }) => [columns, ...rows]),
  };
}

function seeded(seed) {
  let state = seed * 7919 + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

window.engine = {
  judge({ data, characters }) {
    const game = decodeGame(JSON.parse(data));
    const judged = (character) => judge(game, { character, own: {}, sentAs: character.name });
    return JSON.stringify(JSON.parse(characters).map(judged).map(described));
  },
  surprises({ data, seeds }) {
    const game = decodeGame(JSON.parse(data));
    return Object.keys(game.plan.settings).flatMap((campaign) =>
      seeds.map((seed) => {
        const draft = { character: surprise(game, campaign, seeded(seed)), own: {} };
        return asYaml(asContent(game, judge(game, draft)));
      }),
    );
  },
  dice({ texts, own, shares }) {
    const totals = (dice, left) => Array.from({ length: 20 }, () => throwDice(dice, () => left.pop()).total + 0);
    return texts.map((text) => readDice(text, own)).map((dice) => dice && [diceText(dice), totals(dice, [...shares])]);
  },
  fold: (texts) => texts.map(fold),
  qr: (texts) => texts.map((text) => qrCode(text)?.map((row) => row.join("")) ?? null),
  writeLink: (content) => characterLink.write(content),
  readLink: (hash) => characterLink.read(hash).catch((refusal) => refusal.message),
};
