// Keeps what is switched in play from making an entry illegal, as in games/unplayed.py.
import { ownFields } from "./fields.js";
import { Record, Records } from "./records.js";
import { playedParts } from "./states.js";
import { recordingFields } from "./tracks.js";

function unplayed(kind, written, isTicked) {
  const data = { ...written };
  for (const name of data.last_played && kind.numbers ? ["counts", ...recordingFields(kind)] : []) delete data[name];
  for (const field of ownFields(kind).filter(({ name }) => name in data)) {
    const usual = playedParts(field).map((one) => [one.name, (isTicked && one.type === "boolean") || one.default]);
    const reset = (item) => ({ ...(item.name ? item : { name: item }), ...Object.fromEntries(usual) });
    if (field.in_play) delete data[field.name];
    else if (usual.length && data.last_played) data[field.name] = field.many ? data[field.name].map(reset) : reset(data[field.name]);
  }
  return data;
}

/** Its `problems`, less each error that `judge` would not find if play were undone. */
export function whateverIsPlayed(record, problems, judge) {
  const { game, own, campaign } = record.records;
  const keyOf = ({ code, at, about }) => [code, at, about].join();
  const isChanged = ({ kind, data }) => JSON.stringify(unplayed(kind, data, true)) !== JSON.stringify(data);
  if (problems.every(({ severity }) => severity !== "error")) return problems;
  if (![record, ...record.holdings.map(({ one }) => one)].some(isChanged)) return problems;
  const found = [false, true].map((isTicked) => {
    const records = new Records(game, campaign.get("name"), own);
    records.dataOf = ({ kind, data }) => data && unplayed(kind, data, isTicked);
    return judge(new Record(records, record.kind, record.data)).map(keyOf);
  });
  return problems.filter((one) => one.severity !== "error" || found.every((keys) => keys.includes(keyOf(one))));
}
