// Reads formulas and their values as games/export_formulas.py writes them.
import { Formula } from "./formula.js";
import { ratio, Scale } from "./numbers.js";
import { Lookup, Thing } from "./values.js";

/** `steps` has each scale's lowest number and its names. */
export function decoder(steps) {
  const scales = new Map(
    Object.entries(steps).map(([name, rest]) => [name, new Scale(name, ...rest)]),
  );

  function value(encoded) {
    if (encoded === null || typeof encoded !== "object") return encoded;
    if (Array.isArray(encoded)) return encoded.map(value);
    if ("number" in encoded) return ratio(...`${encoded.number}/1`.split("/", 2).map(BigInt));
    if ("formula" in encoded) return new Formula(tree(encoded.formula), encoded.text);
    if ("scale" in encoded) return scales.get(encoded.scale);
    if ("lookup" in encoded) return new Lookup(value(encoded.lookup), value(encoded.ranges ?? []));
    if ("thing" in encoded) return new Thing(value(encoded.thing));
    return {
      name: encoded.clause,
      settings: values(encoded.settings),
      testsEach: encoded.testsEach,
    };
  }

  const values = (all) =>
    Object.fromEntries(Object.entries(all).map(([key, encoded]) => [key, value(encoded)]));

  function tree([op, own, encodedParts, start, end, label]) {
    const parts = encodedParts.map(tree);
    const size = parts.reduce((total, part) => total + part.size, 1);
    return { op, value: value(own), parts, start, end, label, size };
  }

  return { scales, value, values };
}
