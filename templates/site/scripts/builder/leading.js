// Leads a player from one choice to the next.
import { button, part } from "./dom.js";

/** Under each control's element: its `field`, and ways to `refresh` it for a choice and to `open` it. */
export const guides = new WeakMap();

export const isWanted = ({ code }) => ["missing-field", "still-to-choose"].includes(code);

/** Fields with nothing to choose stay out of the way, and the others show only what may be chosen. */
export function showChoices(within, choices) {
  for (const control of within.querySelectorAll("[data-limited]")) {
    const { field, refresh } = guides.get(control);
    const choice = choices.find((one) => one.field === field);
    if (!choice) continue;
    control.hidden = !choice.offered.size && !choice.picks.length && !field.required && !control.querySelector(".chosen li");
    refresh?.(choice);
  }
}

/** The first in the form that is wanted, if the game has choices to make. A name can wait. */
export function nextStep({ choices, problems, data }) {
  const isEmpty = ({ severity, at }) => severity === "warning" && !Object.hasOwn(data, at[0]);
  const wanted = choices.length ? problems.filter((one) => isWanted(one) || isEmpty(one)) : [];
  const lists = [...part("form").querySelectorAll("[data-at]")];
  const steps = lists.flatMap((list) =>
    wanted.filter(({ at }) => at[0] === list.dataset.at).map(({ at, offer }) => ({ control: list.parentNode, name: at[0], offer })),
  );
  return steps.find(({ name }) => name !== "name") ?? steps[0];
}

/** Goes to that step's control, and opens its picker if it has one. `before` clears the way. */
export function nextButton({ control, offer }, before = () => {}) {
  const { field, open } = guides.get(control);
  const label = offer?.label ? `${field.label} (${offer.label})` : field.label;
  const go = (event) => {
    event.stopPropagation();
    before();
    control.closest("details")?.setAttribute("open", "");
    control.scrollIntoView({ block: "center" });
    [...control.querySelectorAll(":is(input, select, textarea, .add, .counted button:last-child):enabled")].find((one) => one.offsetParent)?.focus();
    open?.(offer);
  };
  return button(".primary.next", go, say("Next: {label}", { label }));
}
