// Joins the parts of a text, as in formulas/joining.py.
const DICE = String.raw`(?:^|[^a-z])d(?:\d+|f|%)(?:!|(?:k[hl]?|d[hl]|(?:ro?)?(?:[<>]=?|[=≥≤])|ro?)\d+)*(?: ?[-+−] ?\d+)*`;
const endsInDice = (text, then) => new RegExp(`${DICE}${then}$`, "i").exec(text.slice(-60));

export const joined = (parts, texts) =>
  texts.reduce((whole, text, at) => {
    const isWritten = parts[at].op === "constant" && typeof parts[at].value === "string";
    return isWritten ? whole + text : withValue(whole, parts[at], text);
  }, "");

export function withValue(before, part, text) {
  if (/^\d/.test(text)) {
    if (part.op === "given") [part] = part.parts;
    const isSigned = part.op === "call" && part.value === "signed";
    const wouldRunOn =
      endsInDice(before, "") || (isSigned && (/\d$/.test(before) || endsInDice(before, " ")));
    return before + (wouldRunOn ? "+" : "") + text;
  }
  const dice = /^[-+−]\d/.test(text) && endsInDice(before, " ?([-+−])( ?)");
  if (!dice) return before + text;
  const [, own, gap] = dice;
  const sign = text[0] === "+" ? own : own === "+" ? text[0] : "+";
  return before.slice(0, -1 - gap.length) + sign + gap + text.slice(1);
}
