// Makes up a character by the plan that Python wrote, as in games/drafting/procedure.py: rolls and
// chooses, mends what breaks a rule, and spends what is left.
import { choicesOf, unmetRequirements } from "./choices.js";
import { fuller, isTaken, shuffled, sortedBy, takeStep } from "./choosing.js";
import { brokenChecks } from "./judge.js";
import { distance, room } from "./limits.js";
import { capital, inWords } from "./names.js";
import { LATE } from "./part.js";
import { Record, Records } from "./records.js";
import { slotAt, wholeSlot } from "./slots.js";

const [STARTS, STRICT_STARTS, WHIM, MOST_EFFORT, STEPS_AN_EFFORT, MOST_ROUNDS] = [40, 4, 6, 3000, 3000, 400];
const WEIGHTS = { error: 3, warning: 2, misfit: 6, unfilled: 1000 };

function madeUp(style, random) {
  const lists = ["given", "family", "callings", "twists", "quotes"];
  const [given, family, callings, twists, quotes] = lists.map((key) => shuffled(style[key], random));
  return {
    names: family.map((last) => `${given[0]} ${last}`),
    concepts: twists.map((twist) => `${capital(callings[0][0])} ${twist}`),
    quotes,
    callings: callings.map(([name]) => name),
    favours: callings[0][1].split(" "),
    specialities: callings.map(([, , skill]) => skill),
  };
}

/** `random` gives numbers from 0 up to 1. If no legal character turns up, this is the nearest. */
export function surprise(game, campaignName, random = Math.random) {
  const records = new Records(game, campaignName);
  const [campaign, { budget, failures }, { steps }] = [records.campaign.get("name"), records, records.budget];
  const { style, stock } = game.plan.settings[campaign ?? ""];
  const budgets = game.character.checks.filter((check) => check.paysFor.length);
  const [words, drafts] = [style ? madeUp(game.plan.styles[style], random) : {}, []];
  let effort = 0;

  function written(parts) {
    const data = { campaign };
    const whole = wholeSlot(data, () => {});
    for (const [path, value] of parts.flatMap((part) => part.written())) slotAt(whole, path.split(".")).set(value);
    const stem = data.name ?? inWords(game.character.label);
    for (let n = data.name ? 2 : 1; !data.name || isTaken(game, data.name); n++) data.name = `${stem} ${n}`;
    [budget.steps, failures.length] = [steps, 0];
    return new Record(records, game.character, data);
  }

  /** `faults` is 0 if it is legal, and `left` is what it has not spent of its budgets. */
  function judged(parts, isWhole) {
    const record = written(parts);
    const broken = brokenChecks(record);
    for (const name of record.kind.derived.keys()) record.get(name);
    const open = (choice) => (isWhole ? choice.openOffers.map(() => ({ path: [choice.field.name] })) : []);
    const unfit = choicesOf(record).flatMap((choice) => [...choice.unfit, ...open(choice)]);
    const misfits = [...unmetRequirements(record), ...unfit].map(({ path }) => path[0]);
    const far = ({ clause, severity, applied }) => 1 + distance(clause.settings[severity], applied);
    const unfilled = Math.min(1, failures.length) + parts.filter((one) => one.held.length < one.counts[0]).length;
    const lapses = WEIGHTS.misfit * misfits.length + WEIGHTS.unfilled * unfilled;
    const faults = broken.reduce((all, one) => all + WEIGHTS[one.severity] * far(one), lapses);
    const left = faults ? 0 : budgets.reduce((all, one) => all + room(record, one), 0);
    effort += 1 + Math.floor((steps - budget.steps) / STEPS_AN_EFFORT);
    return { parts, record, broken, misfits, faults, left, isWhole };
  }

  /** By one change at a time, the gentlest first. */
  function bettered(draft) {
    const { parts, broken, misfits, faults, left, isWhole } = draft;
    const names = broken.length + misfits.length ? [...broken.flatMap((one) => one.reads), ...misfits] : budgets.flatMap((one) => one.paysFor);
    const changes = parts
      .filter(({ step }) => (faults || left) && names.includes(step.top) && !step.is_fixed)
      .flatMap((part) => Array.from(part.changes(!faults), (change) => [part, ...change]));
    const order = ([part, strain]) => strain + 4 * LATE * part.step.is_spare + WHIM * random();
    for (const [part, , held] of sortedBy(changes, order)) {
      if (effort > MOST_EFFORT) break;
      const tried = judged(parts.map((one) => (one === part ? part.holding(held) : one)), isWhole);
      if ((tried.faults - faults || tried.left - left) < 0) return bettered(tried);
    }
    return draft;
  }

  /** The first that breaks no further check, or else the last. */
  function harmless(ways, before) {
    const errors = (record) => brokenChecks(record).filter(({ severity }) => severity === "error").length;
    const most = ways.length > 1 && errors(before);
    let record;
    const parts = ways.find((way) => (record = written(way)) && (way === ways.at(-1) || errors(record) <= most));
    return [parts, record];
  }

  /** One choice may bring another, so they are gone round until none has any more. */
  function allFilled(first) {
    const counted = first.flatMap(({ step }, at) => (step.is_counted ? at : []));
    let [parts, record] = [first, counted.length && written(first)];
    for (let [round, turn, full] = [0, 0, 0]; round < MOST_ROUNDS && full < counted.length; round++) {
      const at = counted[turn % counted.length];
      const ways = fuller(parts[at], record, random).map((one) => parts.with(at, one));
      if (ways.length) [[parts, record], full] = [harmless(ways, record), 0];
      else [turn, full] = [turn + 1, full + 1];
    }
    return parts;
  }

  const hasOffers = game.plan.steps.some((step) => step.is_counted);
  do {
    const given = { stock, words, random, isLenient: drafts.length >= STRICT_STARTS };
    let parts = [];
    for (const step of game.plan.steps) {
      if (!step.is_counted) parts = allFilled(parts);
      parts.push(takeStep(step, { ...given, record: written(parts) }));
    }
    const draft = bettered(judged(parts, !hasOffers));
    drafts.push(hasOffers ? bettered(judged(allFilled(draft.parts), true)) : draft);
  } while (drafts.at(-1).faults && drafts.length < STARTS && effort <= MOST_EFFORT);
  return sortedBy(drafts, (draft) => draft.faults)[0].record.data;
}
