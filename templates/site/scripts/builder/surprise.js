// Makes up a character by the plan that Python wrote, as in games/drafting/procedure.py: rolls and
// chooses, mends what breaks a rule, and spends what is left.
import { Chooser, isTaken } from "./choosing.js";
import { distance, room } from "./distance.js";
import { brokenChecks } from "./judge.js";
import { inWords } from "./names.js";
import { Part } from "./part.js";
import { Record, Records } from "./records.js";
import { Seat, sortedBy } from "./seat.js";
import { slotAt, wholeSlot } from "./slots.js";

const [STARTS, STARTS_IN_ITS_SEAT, MOST_EFFORT, STEPS_AN_EFFORT] = [20, 4, 3000, 3000];
const [REACH, WHIM, UNFILLED, WEIGHTS] = [60, 6, 1000, { error: 3, warning: 2 }];

/** `random` gives numbers from 0 up to 1. If no legal character turns up, this is the nearest. */
export function surprise(game, campaign, random = Math.random) {
  const [procedure, seat, drafts] = [new Procedure(game, campaign, random), new Seat(random), []];
  const { style, ranks } = game.plan.settings[procedure.campaign ?? ""];
  const words = style === null ? {} : seat.madeUp(game.plan.styles[style]);
  do {
    const dealt = drafts.length < STARTS_IN_ITS_SEAT ? seat : new Seat(random);
    const [chooser, parts] = [new Chooser({ game, ranks, seat: dealt, words, random }), []];
    for (const step of game.plan.steps) parts.push(chooser.part(step, procedure.record(parts)));
    drafts.push(procedure.improved(procedure.judged(parts)));
  } while (drafts.at(-1).faults && drafts.length < STARTS && procedure.effort <= MOST_EFFORT);
  return sortedBy(drafts, (draft) => draft.faults)[0].record.data;
}

class Procedure {
  effort = 0;

  constructor(game, campaign, random) {
    const records = new Records(game, campaign);
    const checks = game.character.checks.map((check, at) => ({ ...check, ...game.plan.checks[at] }));
    Object.assign(this, { game, random, records, checks, steps: records.budget.steps });
    this.campaign = records.campaign.get("name");
    this.budgets = checks.filter((check) => check.paysFor.length);
  }

  /** Takes the first change that helps, again and again. */
  improved(draft) {
    for (const [part, held] of draft.faults || draft.left ? this.#changes(draft) : []) {
      if (this.effort > MOST_EFFORT) break;
      const changed = new Part({ ...part, held: part.led(held) });
      const tried = this.judged(draft.parts.map((one) => (one === part ? changed : one)));
      if ((tried.faults - draft.faults || tried.left - draft.left) < 0) return this.improved(tried);
    }
    return draft;
  }

  /** The gentlest first. One that is legal only gains: it spends nothing by growing weaker. */
  *#changes({ parts, broken, faults }) {
    const reasons = this.checks.filter(({ clause }) => broken.some((one) => one.clause === clause));
    const names = reasons.length ? reasons.flatMap((one) => one.reads) : this.budgets.flatMap((one) => one.paysFor);
    const [ways, sorts] = faults ? [[1, -1], ["swapped", "added", "dropped", "revalued"]] : [[1], ["added"]];
    for (const isSpare of [false, true]) {
      const some = parts.filter(({ step }) => names.includes(step.top) && !step.isFixed && step.isSpare === isSpare);
      const nudges = some.flatMap((part) => [...part.nudged(ways)].map(([strain, held]) => [part, held, strain]));
      yield* sortedBy(nudges, ([, , strain]) => strain + WHIM * this.random());
      for (const [sort, part] of sorts.flatMap((sort) => some.map((part) => [sort, part]))) {
        let tries = 0;
        for (const held of part[sort]()) {
          if (tries++ === REACH) break;
          yield [part, held];
        }
      }
    }
  }

  /** `faults` is 0 if it is legal, and `left` is what it has not spent of its budgets. */
  judged(parts) {
    const [record, { failures, budget }] = [this.record(parts), this.records];
    const broken = brokenChecks(record);
    const far = ({ clause, severity, applied }) => WEIGHTS[severity] * (1 + distance(clause.settings[severity], applied));
    for (const name of record.kind.derived.keys()) record.get(name);
    const unfilled = Math.min(1, failures.length) + parts.filter((one) => one.held.length < one.counts[0]).length;
    const faults = broken.reduce((all, one) => all + far(one), 0) + UNFILLED * unfilled;
    const left = faults ? 0 : this.budgets.reduce((all, one) => all + room(record, one), 0);
    this.effort += 1 + Math.floor((this.steps - budget.steps) / STEPS_AN_EFFORT);
    return { parts, record, broken, faults, left };
  }

  record(parts) {
    const { game, records, campaign } = this;
    const data = { campaign };
    [records.budget.steps, records.failures.length] = [this.steps, 0];
    const whole = wholeSlot(data, () => {});
    for (const [path, value] of parts.flatMap((part) => part.written())) slotAt(whole, path.split(".")).set(value);
    const stem = data.name ?? inWords(game.character.label);
    for (let number = data.name ? 2 : 1; !data.name || isTaken(game, data.name); number++) {
      data.name = `${stem} ${number}`;
    }
    return new Record(records, game.character, data);
  }
}
