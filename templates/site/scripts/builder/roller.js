// A character's rolls for the site's dice roller, as games/rolls/roller.py writes them.
import { diceText } from "./dice.js";
import { wordFor } from "./game-words.js";

const asRolled = ({ label, trait, dice, targets }) => ({
  label,
  trait: trait && { field: trait.field, entry: trait.entry },
  targets,
  dice: diceText(dice),
  modifier: dice.modifier,
  handfuls: dice.handfuls.map(({ sides, ...handful }) => handful),
});

/** `rolled` has the attempts at each roll. */
export const rollsOf = (rolled) =>
  rolled.map((made) => {
    const { title, roll } = made[0];
    const { outcomes, success } = roll;
    const scale = roll.scale && { lowest: roll.scale.lowest, names: roll.scale.names.map(wordFor) };
    return { title, under: roll.use === "under", outcomes, success, scale, usual: 0, attempts: made.map(asRolled) };
  });
