// A Roll button above each table that can be rolled on.
each("table[data-roll]", (table) => {
  const { name, tables, places } = JSON.parse(table.dataset.roll);
  const lines = [...table.rows].slice(table.querySelector("th") ? 1 : 0);
  const button = make("button", "primary", sayAs("button", "Roll"));
  const result = make("div", "result");
  button.type = "button";
  button.setAttribute("aria-label", `${button.textContent}: ${name}`);
  result.setAttribute("role", "status");
  button.addEventListener("click", () => {
    const { text, total, row } = rollOnTable(tables, name);
    const words = make("div");
    words.innerHTML = text; // the build made it safe, as it did the table's own cells
    words.dir = "auto";
    result.replaceChildren(make("b", "total", String(total).replace("-", "−")), " ", words);
    const [line, start, end] = places[row] ?? [];
    for (const cell of table.querySelectorAll(".rolled")) cell.classList.remove("rolled");
    for (const cell of [...(lines[line]?.cells ?? [])].slice(start, end)) cell.classList.add("rolled");
  });
  const box = table.parentElement;
  const whole = make("div", "rollable", make("div", "roll-bar", button, result));
  box.replaceWith(whole);
  whole.append(box);
});
