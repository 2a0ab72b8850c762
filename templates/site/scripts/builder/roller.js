// A character's rolls for the site's dice roller, as games/rolls/roller.py writes them.
import { textOf, withBonus } from "./attempts.js";
import { isNumber } from "./numbers.js";
import { offerOutcomes } from "./outcomes.js";

offerOutcomes();

const encoded = (value) => (Array.isArray(value) ? value.map(encoded) : isNumber(value) ? { number: String(value) } : value);
const thrown = (one) => ({ text: textOf(one), parts: one.parts });

function asRolled(one) {
  const { label, trait, targets, variables, roll, bonus: own } = one;
  const more = (roll.roller.reading?.moreDice ?? []).map((bonus) => [bonus, thrown(withBonus(one, bonus))]);
  return {
    label,
    trait: trait && { field: trait.field, entry: trait.entry, value: Number(trait.value) },
    targets,
    bonus: own,
    variables: encoded(variables),
    thrown: { 0: thrown({ parts: one.once ?? one.parts }), ...Object.fromEntries(more) },
    ...(one.edges && { edges: one.edges }),
  };
}

/** `rolled` has the attempts at each roll. */
export const rollsOf = (rolled) =>
  rolled.map((made) => ({ ...made[0].roll.roller, title: made[0].title, usual: 0, attempts: made.map(asRolled) }));
