// A QR code (ISO/IEC 18004) of some bytes, with the lowest level of error correction: it is read
// off a screen, and a character needs all the room.

// For each version from 1 to 40: its blocks, and the correcting bytes of each.
const BLOCKS = [
  1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 4, 4, 6, 6, 6, 6, 7, 8, 8, 9, 9, 10, 12, 12, 12, 13, 14, 15,
  16, 17, 18, 19, 19, 20, 21, 22, 24, 25,
];
const CORRECTING = [
  7, 10, 15, 20, 26, 18, 20, 24, 30, 18, 20, 24, 26, 30, 22, 24, 28, 30, 28, 28, 28, 28, 30, 30, 26,
  28, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30,
];
// Level L and mask 0. Packed data is as good as random, so no other mask would do better.
const FORMAT = 0b111011111000100;

const range = (length) => Array.from({ length }, (_, at) => at);
const bitsOf = (number, length) => range(length).map((at) => (number >> (length - 1 - at)) & 1);

/** Rows of 0 and 1, with no margin; or null if the text is too long for any. */
export function qrCode(text) {
  const bytes = [...new TextEncoder().encode(text)];
  for (let version = 1; version <= BLOCKS.length; version++) {
    const grid = patterns(version);
    const places = freePlaces(grid);
    const room = (places.length >> 3) - BLOCKS[version - 1] * CORRECTING[version - 1];
    const header = [...bitsOf(0b0100, 4), ...bitsOf(bytes.length, version < 10 ? 8 : 16)];
    if (header.length + bytes.length * 8 > room * 8) continue;
    const bits = [...header, ...bytes.flatMap((byte) => bitsOf(byte, 8)), 0, 0, 0, 0];
    const data = range(bits.length / 8).map((at) =>
      parseInt(bits.slice(at * 8, at * 8 + 8).join(""), 2),
    );
    data.push(...range(room - data.length).map((at) => (at % 2 ? 0x11 : 0xec)));
    const stream = interleaved(data, version).flatMap((byte) => bitsOf(byte, 8));
    places.forEach(([row, column], at) => {
      grid[row][column] = (stream[at] ?? 0) ^ ((row + column + 1) % 2);
    });
    return grid;
  }
  return null;
}

/** All that is not data. What is left for data is null. */
function patterns(version) {
  const size = 17 + 4 * version;
  const grid = range(size).map(() => Array(size).fill(null));
  const rings = (row, column, colours) => {
    const offsets = range(colours.length * 2 - 1).map((at) => at - colours.length + 1);
    for (const down of offsets.filter((one) => grid[row + one])) {
      for (const across of offsets.filter((one) => column + one in grid)) {
        grid[row + down][column + across] = colours[Math.max(Math.abs(down), Math.abs(across))];
      }
    }
  };
  for (const [row, column] of [
    [3, 3],
    [3, size - 4],
    [size - 4, 3],
  ])
    rings(row, column, [1, 1, 0, 1, 0]);
  const gaps = version === 1 ? 0 : Math.floor(version / 7) + 1;
  const gap = version === 32 ? 26 : 2 * Math.ceil((size - 13) / (2 * gaps));
  const centres = gaps ? [6, ...range(gaps).map((at) => size - 7 - at * gap)] : [];
  for (const row of centres) {
    for (const column of centres) if (grid[row][column] === null) rings(row, column, [1, 0, 1]);
  }
  for (const at of range(size)) {
    grid[6][at] ??= (at + 1) % 2;
    grid[at][6] ??= (at + 1) % 2;
  }
  const skipping = [0, 1, 2, 3, 4, 5, 7, 8];
  bitsOf(FORMAT, 15).forEach((bit, at) => {
    grid[at < 8 ? 8 : skipping[14 - at]][at < 8 ? skipping[at] : 8] = bit;
    grid[at < 7 ? size - 1 - at : 8][at < 7 ? 8 : size - 15 + at] = bit;
  });
  grid[size - 8][8] = 1;
  if (version >= 7) {
    const check = range(12).reduce((rest) => (rest << 1) ^ (rest >> 11 ? 0x1f25 : 0), version);
    bitsOf((version << 12) | check, 18)
      .reverse()
      .forEach((bit, at) => {
        const [near, far] = [Math.floor(at / 3), size - 11 + (at % 3)];
        grid[near][far] = grid[far][near] = bit;
      });
  }
  return grid;
}

/** Up and down in strips two wide, from the bottom right. */
function freePlaces(grid) {
  const columns = range(grid.length)
    .filter((column) => column !== 6)
    .reverse();
  return range(columns.length / 2).flatMap((strip) => {
    const rows = strip % 2 ? range(grid.length) : range(grid.length).reverse();
    const pair = columns.slice(strip * 2, strip * 2 + 2);
    return rows.flatMap((row) =>
      pair.filter((one) => grid[row][one] === null).map((one) => [row, one]),
    );
  });
}

function interleaved(data, version) {
  const count = BLOCKS[version - 1];
  const [short, waiting] = [Math.floor(data.length / count), [...data]];
  const shortBlocks = count - (data.length % count);
  const blocks = range(count).map((at) => waiting.splice(0, at < shortBlocks ? short : short + 1));
  const divisor = generator(CORRECTING[version - 1]);
  const byColumn = (rows) =>
    range(rows.at(-1).length).flatMap((at) => rows.flatMap((row) => row[at] ?? []));
  return [...byColumn(blocks), ...byColumn(blocks.map((block) => remainder(block, divisor)))];
}

/** In the field of 256 that Reed-Solomon codes use. */
function times(one, other) {
  const doubled = (number) => (number << 1) ^ (number >> 7 ? 0x11d : 0);
  return other ? (other & 1 ? one : 0) ^ times(doubled(one), other >> 1) : 0;
}

/** The coefficients of (x - 1)(x - 2)(x - 4)…, after the first. */
function generator(degree) {
  let [product, root] = [[1], 1];
  while (product.length <= degree) {
    product = [...product, 0].map((term, at, all) => term ^ times(all[at - 1] ?? 0, root));
    root = times(root, 2);
  }
  return product.slice(1);
}

function remainder(block, divisor) {
  const step = (rest, byte) =>
    divisor.map((term, at) => (rest[at + 1] ?? 0) ^ times(term, byte ^ rest[0]));
  return block.reduce(
    step,
    divisor.map(() => 0),
  );
}
