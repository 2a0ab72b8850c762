// Gives the site's dice roller the character's own rolls, as games/rolls/roller.py writes them.
import { diceText } from "./dice.js";
import { wordFor } from "./game-words.js";
import { attempts } from "./odds.js";

const asRolled = ({ label, trait, dice, targets }) => ({
  label,
  trait: trait && { entry: trait.entry },
  targets,
  dice: diceText(dice),
  modifier: dice.modifier,
  handfuls: dice.handfuls,
});

export function loadRoller(record) {
  const form = document.querySelector("form.dice-roller");
  if (!form) return;
  const all = record.records.game.rolls.map((roll) => attempts(record, roll));
  const rolls = all
    .filter((made) => made.length)
    .map((made) => {
      const [
        {
          title,
          roll: { use, outcomes, success, scale: own },
        },
      ] = made;
      const under = use === "under";
      const scale = own && { lowest: own.lowest, names: own.names.map(wordFor) };
      return { title, under, outcomes, success, scale, usual: 0, attempts: made.map(asRolled) };
    });
  form.hidden = !rolls.length;
  if (form.hidden) return;
  form.dataset.rolls = JSON.stringify(rolls);
  form.dispatchEvent(new Event("rollschange"));
}
