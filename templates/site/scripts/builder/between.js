// On a published character's page: judges what a game has brought, and sends it as an update.
// load/sent_characters.py describes that, and pipeline/updating.py takes it in.
import { button, element, fill, part } from "./dom.js";
import { followPlay } from "./following.js";
import { judge } from "./judge.js";
import { ledgerOf, openingLines } from "./ledger.js";
import { copies, counts, entries, play, shelf, store } from "./live.js";
import { fold, inWords, oneLine } from "./names.js";
import { approximate, subtract } from "./numbers.js";
import { filledIn, merged, noteSent, setCount, withPlay } from "./played.js";
import { receiveLinks, Sender } from "./send.js";
import { isGroup } from "./shape.js";
import { UnsentGames } from "./unsent-games.js";
import { asText, identity } from "./values.js";

const all = (form, selector) => [...form.querySelectorAll(selector)];
const rankOf = (gain) => gain.form.querySelector(`[data-rank-of="${gain.dataset.gains}"]`);

/** As a file has them. */
function advancesIn(form) {
  const raised = {};
  const add = (field, name, rank) => (raised[field] = name ? { ...raised[field], [name]: rank } : rank);
  const isTyped = (box) => entries.keyOf(box) in store.state().values;
  for (const { dataset, valueAsNumber, defaultValue } of all(form, "[data-raises]").filter(isTyped)) {
    if (valueAsNumber > Number(defaultValue)) add(dataset.raises, dataset.name, valueAsNumber);
  }
  for (const gain of all(form, "[data-gains]").filter(({ value }) => oneLine(value))) {
    const [field, name, rank] = [gain.dataset.gains, oneLine(gain.value), rankOf(gain)];
    if (rank) add(field, name, rank.value ? rank.valueAsNumber : null);
    else raised[field] = [name];
  }
  return raised;
}

function withAdvances(character, advances) {
  if (!Object.keys(advances).length) return character; // the game may have none
  const old = character.advances ?? {};
  const joined = ([field, one]) => {
    if (isGroup(one)) return [field, merged(old[field], Object.entries(one))];
    return [field, Array.isArray(one) ? [...(old[field] ?? []), ...one] : one];
  };
  return { ...character, advances: { ...old, ...Object.fromEntries(Object.entries(advances).map(joined)) } };
}

/** Something new stays in its box until the character has it. */
function dropGained(form, record) {
  store.edit((state) => {
    for (const gain of all(form, "[data-gains]")) {
      const isIt = (one) => [identity(one), fold(asText(one))].includes(fold(gain.value));
      const boxes = record.get(gain.dataset.gains).some(isIt) ? [gain, rankOf(gain) ?? []].flat() : [];
      store.settle(state, Object.fromEntries(boxes.map((box) => [entries.keyOf(box), null])));
    }
  });
}

function lineText({ date, earned, used, note }) {
  const amounts = say("{earned} earned, {used} used", { earned: earned ?? 0, used: used ?? 0 });
  return [sayDate(String(date)), amounts, note].filter(Boolean).join(" · ");
}

/** What an update holds, in words. */
function described({ kind }, content) {
  const [sent] = [content.characters].flat();
  if (!content["x-update"] || !isGroup(sent)) return null;
  const pairs = (group) => (isGroup(group) ? Object.entries(group) : []);
  const text = (value) =>
    isGroup(value)
      ? pairs(value)
          .map((pair) => pair.join(" "))
          .join(", ")
      : String(value);
  const isUnusual = ([key, count]) => count !== counts.find(key)?.basis.now;
  return [
    say("This link holds what {name} did in a game. Opening it here changes nothing.", { name: String(sent.name) }),
    ...[sent.ledger]
      .flat()
      .filter((line) => Date.parse(line?.date))
      .map(lineText),
    ...pairs(sent.advances).map(([name, one]) => `${kind.fields.get(name)?.label ?? inWords(name)}: ${text(one)}`),
    ...pairs(sent.counts)
      .filter(isUnusual)
      .map(([key, count]) => `${counts.find(key)?.basis.label ?? key}: ${count}`),
    ...pairs(sent.filled_in).map((pair) => pair.join(": ")),
  ];
}

function runForm(form, before, verdictOn) {
  const { record } = before;
  const [{ game }, published, ledger] = [record.records, record.data.ledger ?? [], ledgerOf(record)];
  const track = ledger?.track && counts.find(ledger.track);
  const counted = track?.basis.now;
  const games =
    ledger && new UnsentGames(form, published, track, published.length ? approximate(ledger.left) : counted);
  let sending = null;
  dropGained(form, record);

  /** The character as `import` will leave them, the lines to send, and the count that pays for it. */
  function outcome(advances) {
    const character = withAdvances(withPlay(record, record.data), advances);
    const lines = games ? games.lines(Object.keys(advances).length > 0) : [];
    if (!lines.length && !published.length) return { character, lines };
    const kept = published.filter((one) => !lines.some(({ id }) => id === one.id));
    character.ledger = [...(published.length ? kept : openingLines(ledger, lines[0].date, counted)), ...lines];
    const left = track && Math.max(approximate(ledgerOf(verdictOn(character).record).left), 0);
    if (track) setCount(record, character, track.name, left);
    return { character, lines, paid: track && { [track.name]: left } };
  }

  function showSums(after, lines) {
    const now = ledgerOf(after.record);
    const cost = subtract(now.cost, ledger.cost);
    const sums = [
      cost && say("These advances cost {cost}.", { cost: asText(cost) }),
      after.data.ledger &&
        approximate(now.left) >= 0 &&
        say("{label}: {count} left", { label: now.label, count: asText(now.left) }),
    ];
    fill(
      part("lines"),
      lines.map((line) => element("li", { dir: "auto" }, lineText(line))),
    );
    fill(part("sums"), sums.filter(Boolean).join("\n"));
    part("was-sent").hidden = !games.entry.sent;
    part("another").hidden = !lines.some(({ id }) => id === games.entry.id);
  }

  function offer() {
    if (!form.parentNode.open) return;
    const advances = advancesIn(form);
    const { character, lines, paid } = outcome(advances);
    const after = verdictOn(character);
    if (ledger) showSums(after, lines);
    // Of the character's own values, only those that play has touched, so that the link stays short.
    const isTouched = (one) => [counts.of(one), ...store.state().sent.map((sent) => sent[one.key]?.[0] ?? one.basis.now)].some((count) => count !== one.basis.now);
    const told = counts.all().filter((one) => !("written" in one.element.dataset) || isTouched(one));
    const each = (value) => Object.fromEntries(told.map((one) => [one.name, value(one)]));
    const { played } = store.state();
    const written = filledIn().length ? { filled_in: Object.fromEntries(filledIn()) } : {};
    sending = {
      name: record.get("name"),
      advances,
      ledger: lines,
      counts: { ...each(counts.of), ...paid },
      ...(played && { last_played: new Date(played).toISOString() }),
      ...written,
    };
    const about = {
      "x-game": game.fingerprint,
      "x-update": true,
      ...(record.kind.name !== "character" && { "x-kind": record.kind.name }),
      "x-starts": each((one) => counts.basisOf(one).start),
    };
    // The rest is the game master's own doing.
    const problems = after.problems.filter(({ message }) => !before.problems.some((one) => one.message === message));
    sender.offer(
      { system: game.name, ...about, characters: [sending] },
      problems,
      location.href,
      `${sending.name} update`,
    );
  }

  const sender = new Sender(() => {
    games?.noteSent(sending.ledger, track && sender.isLegal ? sending.counts[track.name] : undefined);
    noteSent(sending.counts);
  });
  part("another")?.addEventListener("click", () => games.startAnother());
  form.addEventListener("submit", (event) => event.preventDefault());
  form.parentNode.addEventListener("toggle", offer);
  store.watch(form, offer);
  store.draw();
}

/** What was played in the builder, while the character waited to be published, carries on here. */
function takeOverDraft(game, name) {
  const isIt = ({ draft, values }) =>
    fold(draft?.sentAs ?? "") === fold(name) && !draft.isDeleted && Object.keys(values).length > 0;
  const key = shelf.keys(`play:${new URL(game.builder, siteRoot).pathname}#`).find((one) => isIt(shelf.read(one)));
  if (!key) return;
  function take() {
    const { draft, ...played } = shelf.read(key);
    copies.restore(store.key(), played);
    shelf.edit(key, (state) => Object.assign(state, { values: {}, history: [], sent: [], sentLines: {} }));
    play.tell(say("This carries on from what you played in the builder."));
  }
  if (!store.state().played && !shelf.hasWork(store.state())) return take();
  const use = button(".small", take, say("Use the copy"));
  play.tell(say("You have also played this character in the builder."), " ", use);
}

export function startPublished(whole) {
  const { name, campaign, kind } = play.sheet;
  // A crew is judged as a character is, and rolls nothing.
  const game = kind === "character" ? whole : { ...whole, character: whole.kinds.get(kind), rolls: [] };
  const verdictOn = (character) => judge(game, { character, own: {}, sentAs: character.name });
  const verdict = verdictOn({ ...game.character.typed.get(fold(name)), ...(kind === "character" && { campaign }) });
  followPlay(document.querySelector(".live-sheet"), verdict.record);
  if (game === whole) takeOverDraft(game, name);
  const form = document.querySelector("form.send-back");
  if (form) runForm(form, verdict, verdictOn);
  receiveLinks(game, (content) => described(verdict.record, content));
}
