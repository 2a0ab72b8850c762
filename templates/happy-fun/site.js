// Happy Fun's dice, of every kind that the engine knows.
each("form.roller", (form) => {
  const chance = JSON.parse(form.dataset.chance);
  const tray = form.querySelector(".dice");
  const status = form.querySelector("[role=status]");
  const { rank, modifier, expertise, token } = form.elements;
  const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
  const signed = (number) => (number < 0 ? `−${-number}` : number ? `+${number}` : "0");
  const READINGS = {
    sum: total,
    table: (faces, dice) => dice.totals.find(([, high]) => total(faces) <= high)[2],
    lowest(faces) {
      const lowest = Math.min(...faces.map(Math.abs));
      return total([...new Set(faces.filter((face) => Math.abs(face) === lowest))]);
    },
  };

  function chosen() {
    const name = form.elements.dice?.value ?? form.dataset.dice;
    return chance.dice.find((dice) => dice.name === name) ?? chance.dice[0];
  }

  function die(face, dice) {
    const shown = { sum: signed(face).slice(0, -1), lowest: signed(face), table: face }[dice.read];
    return make("span", `face ${dice.read} ${face < 0 ? "minus" : face ? "plus" : ""}`, shown);
  }

  function ready() {
    const dice = chosen();
    tray.replaceChildren(...dice.faces.map(() => make("span", "face", "?")));
    status.textContent = dice.how;
  }

  function roll(event) {
    event.preventDefault();
    const dice = chosen();
    const faces = dice.faces.map((sides) => sides[randomBelow(sides.length)]);
    const changes = [[phrase("roll {number}"), READINGS[dice.read](faces, dice)]];
    const extras = [
      [phrase("expertise {number}"), Number(expertise?.value)],
      [phrase("wound {number}"), counts.penalty()],
      [phrase("modifier {number}"), Number(modifier.value)],
      [phrase("token {number}"), token.checked && chance.token_bonus],
    ];
    changes.push(...extras.filter(([, change]) => change));
    const { name: trait, spends } = rank.selectedOptions[0].dataset;
    const warnings = counts.spend(trait, [spends, token.checked && "tokens"].filter(Boolean));
    // Each of these is for one roll.
    token.checked = false;
    for (const menu of [modifier, expertise]) if (menu) menu.value = "0";
    const result = Number(rank.value) + total(changes.map(([, change]) => change));
    const ladder = chance.ladder;
    const offLadder =
      result < 1 ? say("Below {rank}", { rank: ladder[0] }) : say("Beyond {rank}", { rank: ladder.at(-1) });
    const name = ladder[result - 1] ?? offLadder;
    const working = [
      say("Rank {number}", { number: rank.value }),
      ...changes.map(([term, change]) => say(term, { number: leftToRight(signed(change)) })),
    ];
    tray.replaceChildren(...faces.map((face) => die(face, dice)));
    const headline = make("b", "", `${name} (${signed(result).replace("+", "")})`);
    status.replaceChildren(headline, ` ${working.join(", ")}`, ...warnings);
  }

  form.addEventListener("submit", roll);
  form.elements.dice?.addEventListener("change", ready);
  ready();

  for (const button of document.querySelectorAll("[data-roll]")) {
    button.addEventListener("click", (event) => {
      const { roll: name, field } = button.dataset;
      const isIt = ({ dataset }) => dataset.name === name && (field ?? dataset.field) === dataset.field;
      const option = [...rank.options].find(isIt);
      if (!option) return;
      option.selected = true;
      roll(event);
      status.scrollIntoView({ block: "nearest" });
    });
  }
});
