// Shows how a draft stands: its budget, its problems, its derived values and its odds.
import { button, element, fill, icon, part, statList } from "./dom.js";
import { drawing } from "./drawing.js";
import { isWanted, nextButton, nextStep, showChoices } from "./leading.js";
import { isNumber } from "./numbers.js";

const MOST_IN_A_BUDGET = 2;

/** The numbers that the game's checks watch: best, those of checks about the whole character. */
function watched({ record, stats }) {
  const numbers = stats.filter(({ value }) => isNumber(value));
  const testedBy = (checks) => {
    const names = checks.flatMap(({ clause, severity }) => clause.settings[severity].names("field"));
    return numbers.filter(({ name }) => names.includes(name));
  };
  const tested = testedBy(record.kind.checks.filter(({ clause }) => !clause.settings.at));
  return tested.length ? tested.slice(0, MOST_IN_A_BUDGET) : testedBy(record.kind.checks).slice(0, 1);
}

/** A pick that is written twice is wrong twice, which is said once. */
const distinct = (problems) => [...new Map(problems.map((one) => [one.code === "not-offered" ? one.message : one, one])).values()];

function standing({ problems, isLegal, choices }) {
  const open = problems.filter(isWanted);
  if (choices.length && open.length && problems.every((one) => one.severity !== "error" || isWanted(one))) {
    const words = sayCount("{count} choice to make", "{count} choices to make", open.length);
    return element("span.standing.warning", null, icon("plus"), words);
  }
  const count = distinct(problems).filter(({ severity }) => isLegal || severity === "error").length;
  const faulty = isLegal
    ? sayCount("Legal, with {count} warning", "Legal, with {count} warnings", count)
    : sayCount("{count} thing to fix", "{count} things to fix", count);
  const words = count ? faulty : say("Ready to play");
  const [sort, sign] = !isLegal
    ? ["error", "circle-alert"]
    : count
      ? ["warning", "triangle-alert"]
      : ["legal", "check"];
  return element(`span.standing.${sort}`, null, icon(sign), words);
}

export function budget(verdict) {
  const figure = ({ text, label }) => element("span.left", null, element("b", null, text), " ", label);
  return [watched(verdict).map(figure), " ", standing(verdict)];
}

/** A game's messages may end by saying what to write in a file, as in `, or use "role: extra"`. */
function toPlayer(message) {
  const advice = /\s?[,;] [^,;]*["„“«](?:[^"„“”«»:]+: |\s?advances\s?["“”»])/g;
  advice.lastIndex = message.search(/\s?;/);
  return message.includes(";") ? message.slice(0, advice.exec(message)?.index) : message;
}

/** What is only not filled in yet is no cause for alarm. */
export const fault = ({ severity, code, message, brief }) =>
  element(
    `li.${isWanted({ code }) ? "wanted" : severity}`,
    { "data-code": code },
    element("span.unseen", null, severity === "error" ? say("To fix:") : say("Warning:"), " "),
    brief ?? toPlayer(message),
  );

/** The list of faults under the control that the player last used. */
let touched = null;

export function followTouches(form) {
  const note = ({ target }) => {
    touched = target.closest(".field")?.querySelector(":scope > [data-at]") ?? touched;
  };
  for (const event of ["click", "input", "change"]) form.addEventListener(event, note, true);
}

/**
 * Each problem goes under the control nearest to its field. One about the whole character, such as
 * an overspend, goes under one of its causes: if it can, that which the player has just changed.
 */
export function showFaults(within, problems) {
  const all = [...within.querySelectorAll("[data-at]")].map((one) => fill(one));
  const lists = new Map(all.map((one) => [one.dataset.at, one]).reverse());
  for (const problem of problems) {
    const paths = problem.at.map((_, last) => problem.at.slice(0, last + 1).join(".")).reverse();
    const causes = all.filter(({ dataset }) => problem.causes?.includes(dataset.at.split(".")[0]));
    const own = lists.get([...paths, ""].find((path) => lists.has(path)));
    (own ?? (causes.includes(touched) ? touched : causes[0]))?.append(fault(problem));
  }
}

export function showVerdict(verdict) {
  const [{ stats, modified, odds }, problems] = [verdict, distinct(verdict.problems)];
  const step = nextStep(verdict);
  // A screen reader would say it again at each letter that is typed.
  const now = element("span", null, budget(verdict));
  if (now.textContent !== part("budget").textContent) fill(part("budget"), [...now.childNodes]);
  const isDone = verdict.choices.length > 0 && verdict.isLegal;
  const finish = () => button(".primary.next", () => part("finish").click(), part("finish").textContent);
  fill(part("next"), step && nextButton(step));
  fill(part("onward"), step ? nextButton(step) : isDone && finish());
  fill(part("standing"), standing(verdict));
  fill(part("problems"), problems.map(fault));
  const opened = [...modified, ...stats].flatMap(
    (one) => one.parts?.map((own) => ({ ...own, label: `${one.label}: ${own.label}` })) ?? one,
  );
  fill(part("stats"), statList(opened.filter(({ value, text }) => value !== null && text)));
  const table = drawing(verdict.record.records.game, "site/parts.html.j2", "table");
  fill(
    part("odds"),
    odds.map((one) => table(one)),
  ).hidden = !odds.length;
  // A message that leaves a control higher up must not move this one from under the finger.
  const top = () => (touched?.isConnected ? touched.parentNode.getBoundingClientRect().top : 0);
  const before = top();
  showChoices(part("form"), verdict.choices);
  showFaults(part("form"), problems);
  if (top() !== before) scrollBy(0, top() - before);
}
