// Rolls on tables. games/roll_tables/rolling.py makes their data, and draws in the same order.
const MOST_PIECES = 10_000;

/** Gives the result's `text`, the `total` that was thrown, and the index of its `row`. */
function rollOnTable(tables, name, random = Math.random) {
  function draw({ dice, rows }) {
    const total = dice ? throwDice(dice, random).total : 1 + Math.floor(random() * rows.length);
    const row = rows.findIndex(({ spans }) => spans.some((span) => isWithin(span, total)));
    return { total, row, pieces: rows[row]?.pieces ?? [] };
  }

  const { total, row, pieces } = draw(tables[name]);
  const waiting = pieces.toReversed();
  const done = [];
  while (waiting.length && done.length < MOST_PIECES) {
    const piece = waiting.pop();
    if (piece.dice) done.push(throwDice(piece.dice, random).total);
    else if (piece.table) waiting.push(...draw(tables[piece.table]).pieces.toReversed());
    else done.push(piece);
  }
  return { text: done.join(""), total, row };
}
