// The dice of a game file's rolls.
each("form.dice-roller", (form) => {
  const rolls = JSON.parse(form.dataset.rolls);
  const tray = form.querySelector(".tray");
  const status = form.querySelector("[role=status]");
  const menus = form.elements;
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const figure = (number) => String(number).replace("-", "−");
  const signed = (number) => (number > 0 ? `+${number}` : figure(number));
  const within = ({ low, high }, number) => number >= (low ?? -Infinity) && number <= (high ?? Infinity);
  const isFudge = (handful) => handful.faces[0] < 0;
  const roll = () => rolls[menus.roll.selectedIndex];
  const attempt = () => roll().attempts[menus.attempt.selectedIndex];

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

  function showAttempt() {
    const { targets, handfuls, dice } = attempt();
    offer(
      menus.target,
      targets.map((target) => target.name),
      roll().under ? 0 : (targets.length - 1) >> 1,
    );
    const step = handfuls.some((handful) => handful.faces[1] >= 100) ? 5 : 1;
    offer(
      menus.bonus,
      Array.from({ length: 17 }, (_, at) => signed((10 - at) * step)),
      10,
    );
    const blanks = handfuls.flatMap((one) => Array.from({ length: one.count }, () => make("span", "die", "?")));
    lay(blanks);
    status.textContent = dice;
  }

  function lay(dice) {
    tray.classList.toggle("many", dice.length > 10);
    tray.replaceChildren(...dice);
  }

  function thrown(handful) {
    const [low, high] = handful.faces;
    const digits = () => Number(Array.from({ length: handful.digits }, () => 1 + randomBelow(6)).join(""));
    const face = () => (handful.digits ? digits() : low + randomBelow(high - low + 1));
    const dice = Array.from({ length: handful.count }, () => ({ handful, face: face() }));
    const best = [...dice].sort((a, b) => (handful.lowest ? a.face - b.face : b.face - a.face));
    best.forEach((die, place) => {
      die.kept = place < handful.kept;
      die.succeeds = die.kept && handful.successes && within(handful.successes, die.face);
      die.worth = handful.sign * (!die.kept ? 0 : handful.successes ? Number(die.succeeds) : die.face);
    });
    return dice;
  }

  function drawn({ handful, face, kept, succeeds }) {
    const state = !kept ? "dropped" : !handful.successes ? "" : succeeds ? "succeeds" : "fails";
    const text = isFudge(handful) ? signed(face).slice(0, -1) : handful.sign < 0 ? `−${face}` : face;
    return make("span", `die ${state} ${isFudge(handful) ? "fudge" : ""}`, text);
  }

  function readAloud({ handful, face, kept, succeeds }) {
    const text = isFudge(handful) ? signed(face) : face;
    if (!kept) return say("{face} (dropped)", { face: text });
    return succeeds ? say("{face} (a success)", { face: text }) : text;
  }

  function named(total) {
    const { scale } = roll();
    if (scale) {
      const [name, number] = [scale.names[total - scale.lowest], scale.lowest < 0 ? signed(total) : figure(total)];
      return name ? `${name} (${number})` : number;
    }
    if (!attempt().handfuls.some((handful) => handful.successes)) return figure(total);
    return sayCount("{count} success", "{count} successes", total, { count: figure(total) });
  }

  function verdict(result, target) {
    const outcome = roll().outcomes.find((one) => within(one, result));
    const success = roll().success ?? (target && { low: 0 });
    if (outcome || !success) return outcome?.name ?? "";
    return within(success, result) ? say("Success") : say("Failure");
  }

  function rollIt(event) {
    event.preventDefault();
    const { under } = roll();
    const { label, handfuls, modifier, targets, trait } = attempt();
    const penalty = trait ? counts.penalty() : 0;
    const bonus = Number(menus.bonus.value.replace("−", "-")) + penalty;
    menus.bonus.value = "0"; // it is for one roll
    const warnings = counts.spend(label, trait?.entry ? [`uses ${trait.entry}`] : []);
    const dice = handfuls.flatMap(thrown);
    // A bonus always helps: under a trait, it raises the number to stay under.
    const total = sum(dice.map((die) => die.worth)) + modifier + (under ? 0 : bonus);
    const target = targets[menus.target.selectedIndex];
    const needed = target && target.number + (under ? bonus : 0);
    const margin = under ? needed - total : total - needed;
    const outcome = verdict(target ? margin : total, target);
    const added = bonus && !under ? signed(bonus) : "";
    const how = [/^[\d+−]/.test(label) ? "" : `${label}:`, leftToRight(attempt().dice + added)];
    if (target) {
      const figures = { target: under ? figure(needed) : target.name, margin: leftToRight(signed(margin)) };
      how.push(say("against {target}, margin {margin}", figures));
    }
    if (penalty) how.push(say("(penalty {penalty} included)", { penalty: leftToRight(signed(penalty)) }));
    lay(dice.map(drawn));
    status.replaceChildren(
      make("b", "", [named(total), outcome].filter(Boolean).join(" · ")),
      ` ${how.filter(Boolean).join(" ")}`,
      make("span", "spoken", `. ${dice.map(readAloud).join(", ")}`),
      ...warnings,
    );
  }

  form.addEventListener("submit", rollIt);
  menus.roll.addEventListener("change", showRoll);
  menus.attempt.addEventListener("change", showAttempt);
  showRoll();

  for (const button of document.querySelectorAll("[data-roll]")) {
    const named = rolls.flatMap((one) => one.attempts).filter(({ label }) => label === button.dataset.roll);
    const own = named.filter(({ trait }) => trait?.field === button.dataset.field);
    const place = (one) => one.attempts.findIndex((each) => (own.length ? own : named).includes(each));
    button.addEventListener("click", (event) => {
      const chosen = [roll(), ...rolls].find((one) => place(one) >= 0);
      if (!chosen) return;
      menus.roll.selectedIndex = rolls.indexOf(chosen);
      showRoll();
      menus.attempt.selectedIndex = place(chosen);
      showAttempt();
      rollIt(event);
      status.scrollIntoView({ block: "nearest" });
    });
  }
});
