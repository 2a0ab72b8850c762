// The dice of a game file's rolls.
each("form.dice-roller", (form) => {
  let rolls = JSON.parse(form.dataset.rolls);
  const tray = form.querySelector(".tray");
  const status = form.querySelector("[role=status]");
  const menus = form.elements;
  const figure = (number) => String(number).replace("-", "−");
  const signed = (number) => (number > 0 ? `+${number}` : figure(number));
  const roll = () => rolls[menus.roll.selectedIndex];
  const attempt = () => roll().attempts[menus.attempt.selectedIndex];
  const handfulsOf = ({ terms }) => terms.flatMap((term) => term.parts?.flatMap(handfulsOf) ?? term);
  const handfuls = () => attempt().thrown[0].parts.flatMap(handfulsOf);

  // Only a game whose outcomes are formulas has the script that works them out.
  const formulas =
    rolls.some(({ reading }) => reading) &&
    !window.sheetpressReadThrow &&
    document.head.appendChild(Object.assign(make("script"), { src: new URL("assets/outcomes.js", siteRoot) }));

  /** A menu with nothing to choose between is hidden. It keeps its choice if it can. */
  function offer(menu, labels, usual) {
    const kept = labels.indexOf(menu.value);
    menu.replaceChildren(...labels.map((label) => new Option(label, label)));
    menu.selectedIndex = kept < 0 ? usual : kept;
    menu.parentElement.hidden = labels.length < 2;
  }

  function showRoll() {
    offer(
      menus.attempt,
      roll().attempts.map((one) => one.label),
      roll().usual,
    );
    showAttempt();
  }

  function bonuses() {
    const { reading } = roll();
    if (reading?.moreDice.length) return [...reading.moreDice].reverse();
    const step = handfuls().some(({ die }) => die.name >= 100) ? 5 : 1;
    return reading?.bonusGoesTo === "" ? [0] : Array.from({ length: 17 }, (_, at) => (10 - at) * step);
  }

  function showAttempt() {
    const { targets, thrown } = attempt();
    offer(
      menus.target,
      targets.map((target) => target.name),
      roll().use === "under" || roll().reading ? 0 : (targets.length - 1) >> 1,
    );
    offer(menus.bonus, bonuses().map(signed), bonuses().indexOf(0));
    const ways = [say("As usual"), say("Advantage"), say("Disadvantage"), say("Neither")];
    offer(menus.edge, attempt().edges ? ways : [], 0);
    const blanks = ({ count }) => Array.from({ length: count }, () => make("span", "die", "?"));
    lay(thrown[0].parts.map((part) => handfulsOf(part).flatMap(blanks)));
    status.textContent = withEdge(thrown[0].text + (roll().reading ? apart(0) : ""), edge());
  }

  /** 1 for advantage and -1 for disadvantage. What the player adds cancels its opposite on the sheet. */
  function edge() {
    const [[helped, hindered], chosen] = [attempt().edges ?? [], menus.edge.selectedIndex];
    return chosen === 3 ? 0 : (helped || chosen === 1) - (hindered || chosen === 2);
  }

  const withEdge = (dice, way) =>
    !way ? dice : way > 0 ? say("{dice} with Advantage", { dice }) : say("{dice} with Disadvantage", { dice });

  function twice({ terms, modifier }, way) {
    const [once, op] = [{ terms, modifier: 0 }, way > 0 === (roll().use === "under") ? "min" : "max"];
    return { terms: [{ sign: 1, op, parts: [once, once] }], modifier };
  }

  /** The dice of each part, under its name if there are several. */
  function lay(parts, sums = []) {
    const name = (at) => make("small", "", roll().reading.parts[at][1], sums[at] ? ` ${sums[at]}` : "");
    const part = (dice, at) => (dice.length ? make("span", "part", ...dice, name(at)) : []);
    tray.classList.toggle("many", parts.flat().length > 10);
    tray.replaceChildren(...(parts.length > 1 ? parts.flatMap(part) : parts[0]));
  }

  const isFudge = ({ die }) => die.name === "F";

  function faceText({ handful, face }) {
    const word = handful.die.words?.[face];
    return word ? new Map(roll().reading.words).get(word) : isFudge(handful) ? signed(face) : figure(face);
  }

  function drawn(die) {
    const { handful, face, dropped, rerolled, exploded, succeeds } = die;
    const state = dropped || rerolled ? "dropped" : !handful.successes ? "" : succeeds ? "succeeds" : "fails";
    const sort = isFudge(handful) ? "fudge" : handful.die.words ? "worded" : "";
    const text = isFudge(handful) ? signed(face).slice(0, -1) : handful.sign < 0 ? figure(-face) : faceText(die);
    return make("span", `die ${state} ${sort} ${exploded ? "exploded" : ""}`, text);
  }

  function readAloud(die) {
    const face = faceText(die);
    if (die.rerolled) return say("{face} (rolled again)", { face });
    if (die.dropped) return say("{face} (dropped)", { face });
    return die.succeeds ? say("{face} (a success)", { face }) : face;
  }

  function named(total) {
    const { scale, reading } = roll();
    if (scale) {
      const [name, number] = [scale.names[total - scale.lowest], scale.lowest < 0 ? signed(total) : figure(total)];
      return name ? `${name} (${number})` : number;
    }
    if (reading || !handfuls().some((handful) => handful.successes)) return figure(total);
    return sayCount("{count} success", "{count} successes", total, { count: figure(total) });
  }

  /** A bonus always helps: under a trait, it raises the number to stay under. */
  function byTotal([thrown], bonus) {
    const under = roll().use === "under";
    const total = thrown.total + (under ? 0 : bonus);
    const target = attempt().targets[menus.target.selectedIndex];
    const needed = target && target.number + (under ? bonus : 0);
    const result = !target ? total : under ? needed - total : total - needed;
    const success = roll().success ?? (target && { low: 0 });
    const usual = !success ? "" : isWithin(success, result) ? say("Success") : say("Failure");
    const figures = target && { target: under ? figure(needed) : target.name, margin: leftToRight(signed(result)) };
    return {
      total,
      outcome: roll().outcomes.find((one) => isWithin(one, result))?.name ?? usual,
      added: bonus && !under ? signed(bonus) : "",
      against: target && say("against {target}, margin {margin}", figures),
    };
  }

  /** An explosion is added to its die, but where successes are counted it is another die. */
  function facesOf({ dice }) {
    return dice.flatMap(({ handful, chain, face, dropped, rerolled, exploded }) => {
      if (dropped || rerolled) return [];
      if (handful.die.words) return handful.die.words[face].split(" + ");
      return handful.successes ? face : exploded ? [] : chain.reduce((all, one) => all + one.face, 0);
    });
  }

  /** All that formulas add to the dice: the trait, the roll's own bonus, and this one. */
  function apart(bonus) {
    const [{ reading, use }, { trait, bonus: own }] = [roll(), attempt()];
    const added = (use === "add" ? trait.value : 0) + (reading.moreDice.length ? 0 : own + bonus);
    return added ? ` (${signed(added)})` : "";
  }

  function byFormulas(thrown, bonus) {
    const target = attempt().targets[menus.target.selectedIndex];
    const faces = thrown.map(facesOf);
    return {
      ...window.sheetpressReadThrow(roll().reading, attempt().variables, faces, bonus, target),
      added: apart(bonus),
      against: target && say("against {target}", { target: target.name }),
      sums: thrown.map(({ dice }, at) => dice.some((die) => die.exploded) && faces[at].length === 1 && faces[at][0]),
    };
  }

  function rollIt(event) {
    event.preventDefault();
    const { reading } = roll();
    if (reading && !window.sheetpressReadThrow) return formulas.addEventListener("load", () => rollIt(event));
    const { label, trait, thrown: choices } = attempt();
    const penalty = (trait || reading) && bonuses().length > 1 ? counts.penalty() : 0;
    const least = reading?.moreDice[0] ?? -Infinity;
    const bonus = Math.max(least, Number(menus.bonus.value.replace("−", "-")) + penalty);
    const way = edge();
    [menus.bonus.value, menus.edge.selectedIndex] = ["0", 0]; // they are for one roll
    const warnings = counts.spend(label, trait?.entry ? [`uses ${trait.entry}`] : []);
    const { text, parts } = choices[bonus] ?? choices[0];
    const thrown = parts.map((part) => throwDice(way ? twice(part, way) : part));
    const { total, outcome, added, against, sums } = (reading ? byFormulas : byTotal)(thrown, bonus);
    const how = [/^[\d+−]/.test(label) ? "" : `${label}:`, withEdge(leftToRight(text + added), way), against];
    if (penalty) how.push(say("(penalty {penalty} included)", { penalty: leftToRight(signed(penalty)) }));
    const aloud = ({ dice }, at) => (parts.length > 1 ? `${reading.parts[at][1]} ` : "") + dice.map(readAloud).join(", ");
    lay(thrown.map(({ dice }) => dice.map(drawn)), sums);
    status.replaceChildren(
      make("b", "", [total !== null && named(total), outcome].filter(Boolean).join(" · ")),
      ` ${how.filter(Boolean).join(" ")}`,
      make("span", "unseen", `. ${thrown.map(aloud).join("; ")}`),
      ...warnings,
    );
  }

  form.addEventListener("submit", rollIt);
  menus.roll.addEventListener("change", showRoll);
  menus.attempt.addEventListener("change", showAttempt);
  showRoll();

  // A condition, or a coat that is taken off, can change what is rolled.
  form.addEventListener("rolls", ({ detail }) => {
    const chosen = detail.findIndex(({ title }) => title === roll().title);
    form.hidden = !detail.length;
    if (form.hidden) return;
    rolls = detail;
    menus.roll.replaceChildren(...rolls.map(({ title }) => new Option(title)));
    menus.roll.selectedIndex = Math.max(chosen, 0);
    showRoll();
  });

  (form.closest(".live-sheet") ?? document).addEventListener("click", (event) => {
    const button = event.target.closest("button[data-roll]");
    status.classList.remove("floating");
    if (!button) return;
    const named = rolls.flatMap((one) => one.attempts).filter(({ label }) => label === button.dataset.roll);
    const own = named.filter(({ trait }) => !trait || trait.field === button.dataset.field);
    const place = (one) => one.attempts.findIndex((each) => (own.length ? own : named).includes(each));
    const chosen = [roll(), ...rolls].find((one) => place(one) >= 0);
    if (!chosen) return;
    menus.roll.selectedIndex = rolls.indexOf(chosen);
    showRoll();
    menus.attempt.selectedIndex = place(chosen);
    showAttempt();
    rollIt(event);
    // On a long sheet the result comes to the player, who would otherwise lose their place.
    const isFar = Math.abs(tray.getBoundingClientRect().top) > 2 * innerHeight;
    if (isFar) status.classList.add("floating");
    else status.scrollIntoView({ block: "nearest" });
  });
});
