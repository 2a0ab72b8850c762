// Which fields a check depends on, by way of any derived values.
import { Formula } from "./formula.js";

function namesIn(setting) {
  if (setting instanceof Formula) return setting.names("field");
  return (Array.isArray(setting) ? setting : Object.values(setting?.settings ?? {})).flatMap(namesIn);
}

export function causesOf(kind, { settings }, severity) {
  const names = new Set(namesIn([settings[severity], settings.each]));
  // It grows as derived values are opened.
  for (const name of names) {
    const { formula, terms, each } = kind.derived.get(name)?.settings ?? {};
    const isWhole = ["traits", "start"].includes(name) && !kind.fields.has(name);
    for (const one of isWhole ? kind.advancing : namesIn([formula, terms, each])) names.add(one);
  }
  return [...names].filter((name) => kind.fields.has(name) && !kind.fields.get(name).shared);
}
