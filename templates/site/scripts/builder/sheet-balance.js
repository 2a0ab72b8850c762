// Sets blocks in two columns of about the same height, as in games/sheet/balance.py.

const MOST_IN_HALF = 5;
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

const isWide = ({ sort, rows, cards, tables }) =>
  cards.length ||
  (sort === "ticks" && rows.some((row) => row.entry)) ||
  tables.some(({ columns }) => columns.length > MOST_IN_HALF);

/** Roughly, in lines. */
function height({ sort, rows, tables, tracks }) {
  if (sort === "scores") return 1.5 + 2.3 * Math.ceil(rows.length / 4);
  const lines = rows.map(({ label, value }) => 1 + Math.min(Math.floor((label + value).length / 55), 50));
  const plain = tracks.filter(({ wedges }) => !wedges.length);
  return total([
    1.5,
    total(lines) / (sort === "ticks" ? 2 : 1),
    ...tables.map((table) => 0.7 * (table.rows.length + 2)),
    ...plain.map(({ note, boxes }) => 1.3 + Boolean(note) / 2 + Math.floor(boxes / 14)),
    4.5 * Math.ceil((tracks.length - plain.length) / 3),
  ]);
}

/** Whether each goes on the left. Their order is worth a line or two. */
function evenSides(heights) {
  let ways = new Map([[heights[0], [true]]]);
  for (const tall of heights.slice(1)) {
    ways = new Map([...ways].flatMap(([gap, way]) => [1, -1].map((to) => [gap + to * tall, [...way, to > 0]])));
  }
  const [least] = [...ways.keys()].sort((a, b) => Math.abs(a) - Math.abs(b));
  const gapAt = (cut) => Math.abs(total(heights.slice(0, cut)) - total(heights.slice(cut)));
  const [cut] = [...heights.keys()].slice(1).sort((a, b) => gapAt(a) - gapAt(b));
  return gapAt(cut) <= Math.abs(least) + 2 ? heights.map((_, at) => at < cut) : ways.get(least);
}

/** The `columns`, if there are blocks enough, and the `rest`, which go under them. */
export function balanced(blocks) {
  const [narrow, wide] = [blocks.filter((one) => !isWide(one)), blocks.filter(isWide)];
  if (narrow.length < 2) return { columns: [], rest: [...narrow, ...wide] };
  const sides = evenSides(narrow.map((one) => Math.round(height(one))));
  return { columns: [true, false].map((side) => narrow.filter((_, at) => sides[at] === side)), rest: wide };
}
