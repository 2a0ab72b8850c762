// Sends a sheet's counts, advances and new ledger line to `sheetpress import`: see load/sent_characters.py.
each("form.send-back", (form) => {
  const status = form.querySelector("[role=status]");
  const { date, earned, used, note, link } = form.elements;
  const typed = (input) => input.value.trim().replace(/\s+/g, " ");
  const rankOf = (input) => form.querySelector(`[data-rank-of="${input.dataset.gains}"]`);
  const gains = [...form.querySelectorAll("[data-gains]")];

  function advances() {
    const raised = {};
    const name = (field, key, rank) => (raised[field] = { ...raised[field], [key]: rank });
    for (const input of form.querySelectorAll("[data-raises]")) {
      if (!(input.valueAsNumber > Number(input.defaultValue))) continue;
      if (input.dataset.name) name(input.dataset.raises, input.dataset.name, input.valueAsNumber);
      else raised[input.dataset.raises] = input.valueAsNumber;
    }
    for (const input of gains.filter(typed)) {
      if (rankOf(input)) name(input.dataset.gains, typed(input), rankOf(input).valueAsNumber);
      else raised[input.dataset.gains] = [typed(input)];
    }
    return raised;
  }

  function ledger() {
    if (!date) return [];
    const parts = { earned: earned.valueAsNumber, used: used.valueAsNumber, note: typed(note) };
    const filled = Object.entries(parts).filter(([, value]) => value);
    if (filled.length && !date.value) {
      // Kept, so that sending again tomorrow does not count the same game twice.
      const now = new Date();
      date.valueAsNumber = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
      date.dispatchEvent(new Event("input"));
    }
    return filled.length ? [{ date: date.value, ...Object.fromEntries(filled) }] : [];
  }

  const content = () => ({
    system: play.sheet.system,
    "x-game": play.sheet.fingerprint,
    "x-update": true,
    characters: [{ name: play.sheet.name, advances: advances(), ledger: ledger(), counts: counts.all() }],
  });

  function save() {
    const file = make("a");
    const text = `${JSON.stringify(content(), null, 2)}\n`; // JSON is YAML too
    file.href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
    file.download = `${decodeURIComponent(pageKey.split("/").pop())}-update.yaml`;
    file.click();
    return say("Send the file to your game master, who gives it to “sheetpress import”.");
  }

  async function copy() {
    try {
      link.value = location.href.split(/[?#]/)[0] + (await characterLink.write(content()));
    } catch {
      return say("This browser cannot make the link. Save a file instead.");
    }
    link.parentElement.hidden = false;
    try {
      await navigator.clipboard.writeText(link.value);
      return say("Copied. Send it to your game master, who gives it to “sheetpress import”.");
    } catch {
      link.select();
      return say("Copy the link above, and send it to your game master.");
    }
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    status.textContent = event.submitter?.name === "save" ? save() : await copy();
  });
  store.watch(() => {
    // A link that was made before this change is out of date.
    link.parentElement.hidden = true;
    status.textContent = "";
    for (const input of gains.filter(rankOf)) rankOf(input).required = Boolean(typed(input));
  });
});
