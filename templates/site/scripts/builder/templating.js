// Draws with the site's own templates, whose trees render/site/sheet_templates.py writes. It knows
// only as much of Jinja as they use.
import { isTrue, Thing } from "./values.js";

/** Text that is HTML already. All other text is escaped on its way into the page. */
export class Html {
  constructor(text) {
    this.toString = () => text;
  }
}

export function escaped(value) {
  if (value instanceof Html) return String(value);
  return String(value ?? "").replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** As in Python. What is falsy there by a rule of its own says `isEmpty`. */
function holds(value) {
  if (value?.constructor === Object) return !(value.isEmpty ?? !Object.keys(value).length);
  return value instanceof Html ? String(value) !== "" : isTrue(value);
}

const member = (whole, key) => (whole instanceof Thing ? whole.get(key) : whole[key]);

const OPERATORS = {
  eq: (one, other) => one === other,
  ne: (one, other) => one !== other,
  gt: (one, other) => one > other,
  lt: (one, other) => one < other,
  le: (one, other) => one <= other,
  lteq: (one, other) => one <= other,
  in: (one, all) => all.includes(one),
  notin: (one, all) => !all.includes(one),
};

/** Like any function that a template calls, each is given the list of arguments, then those by name. */
const FILTERS = {
  float: ([text]) => Number(text) || 0,
  join: ([all, between]) => all.join(between),
  length: ([all]) => all.length,
  list: ([all]) => all,
  map: ([all, filter, ...rest], { attribute }) =>
    all.map((one) => (filter ? FILTERS[filter]([one, ...rest]) : one[attribute])),
  replace: ([text, old, fresh]) => String(text).replaceAll(old, fresh),
  round: ([number, places]) => Number(number.toFixed(places)),
  safe: ([text]) => new Html(text),
  select: ([all]) => all.filter(holds),
  selectattr: ([all, key, test, other]) => all.filter((one) => (OPERATORS[test] ?? holds)(one[key], other)),
  tojson: ([value]) => JSON.stringify(value),
  trim: ([text, marks]) => text.replace(new RegExp(`^[${marks}]+|[${marks}]+$`, "g"), ""),
  xmlattr([all]) {
    const given = Object.entries(all).filter(([, value]) => value !== null);
    return new Html(given.map(([name, value]) => ` ${name}="${escaped(value)}"`).join(""));
  },
};

const TESTS = { defined: (value) => value !== undefined, none: (value) => value === null };

function range(numbers) {
  const [from, to, step = 1] = numbers.length > 1 ? numbers : [0, ...numbers];
  return Array.from({ length: Math.ceil((to - from) / step) }, (_, at) => from + at * step);
}

/** Python has translated the text. */
function inWords([text], values) {
  const pairs = Object.entries(values).map(([name, one]) => [name, escaped(one)]);
  return new Html(filled(escaped(text), Object.fromEntries(pairs)));
}

const run = (scope, [type, ...parts]) => NODES[type](scope, ...parts);
const each = (scope, nodes) => nodes.map((node) => run(scope, node));
const byName = (scope, nodes) => Object.fromEntries(each(scope, nodes));
const written = (scope, nodes) => each(scope, nodes).join("");
const within = (scope, names) => Object.assign(Object.create(scope), names);

function macro(outer, parameters, defaults, body) {
  return (listed, named = {}) => {
    const scope = within(outer, named);
    parameters.forEach(([, name], at) => {
      const usual = defaults[at - parameters.length + defaults.length];
      if (at < listed.length) scope[name] = listed[at];
      else if (!(name in named)) scope[name] = run(scope, usual);
    });
    return new Html(written(scope, body));
  };
}

function set(scope, name, value) {
  scope[name] = value;
  return "";
}

const NODES = {
  Output: (scope, nodes) => each(scope, nodes).map(escaped).join(""),
  TemplateData: (_, text) => new Html(text),
  If(scope, test, body, others, otherwise) {
    const met = [["If", test, body], ...others].find(([, own]) => holds(run(scope, own)));
    return written(scope, met?.[2] ?? otherwise);
  },
  For(scope, [, name], items, body, otherwise, test) {
    const scopes = run(scope, items).map((item) => within(scope, { [name]: item }));
    const kept = scopes.filter((one) => !test || holds(run(one, test)));
    const { length } = kept;
    const loop = (at) => ({ index: at + 1, index0: at, first: !at, last: at === length - 1, length });
    const passes = kept.map((one, at) => written(within(one, { loop: loop(at) }), body));
    return length ? passes.join("") : written(scope, otherwise);
  },
  Assign: (scope, [, name], value) => set(scope, name, run(scope, value)),
  AssignBlock: (scope, [, name], _, body) => set(scope, name, new Html(written(scope, body))),
  Macro: (scope, name, ...parts) => set(scope, name, macro(scope, ...parts)),
  CallBlock: (scope, [, called, listed], ...parts) =>
    run(scope, called)(each(scope, listed), { caller: macro(scope, ...parts) }),
  Include: (scope, name) => written(within(scope), scope.$trees[run(scope, name)]),
  Import: (scope, name, alias) => set(scope, alias, scope.$imported(run(scope, name))),

  Const: (_, value) => value,
  Name: (scope, name) => scope[name],
  List: each,
  Tuple: each,
  Dict: byName,
  Pair: (scope, key, value) => each(scope, [key, value]),
  Keyword: (scope, key, value) => [key, run(scope, value)],
  Getattr: (scope, whole, key) => run(scope, whole)[key],
  Getitem(scope, whole, key) {
    if (key[0] !== "Slice") return member(run(scope, whole), run(scope, key));
    return run(scope, whole).slice(...key.slice(1, 3).map((end) => (end ? run(scope, end) : undefined)));
  },
  Call: (scope, called, listed, named) => run(scope, called)(each(scope, listed), byName(scope, named)),
  Filter: (scope, value, name, listed, named) => FILTERS[name](each(scope, [value, ...listed]), byName(scope, named)),
  Test: (scope, value, name) => TESTS[name](run(scope, value)),
  Compare: (scope, one, [[, name, other]]) => OPERATORS[name](run(scope, one), run(scope, other)),
  CondExpr: (scope, test, yes, no) => (holds(run(scope, test)) ? run(scope, yes) : no && run(scope, no)),
  And(scope, one, other) {
    const first = run(scope, one);
    return holds(first) ? run(scope, other) : first;
  },
  Or(scope, one, other) {
    const first = run(scope, one);
    return holds(first) ? first : run(scope, other);
  },
  Not: (scope, value) => !holds(run(scope, value)),
  Concat: written,
  Add: (scope, ...lists) => each(scope, lists).flat(),
  Sub: (scope, one, other) => run(scope, one) - run(scope, other),
  Div: (scope, one, other) => run(scope, one) / run(scope, other),
  Neg: (scope, value) => -run(scope, value),
};

/** Gives a function that imports a template, whose macros then see this `context`. */
export function templates(trees, context) {
  const modules = new Map();
  const marks = () => ({ decimal_mark: spoken.decimalMark });
  const root = { ...context, range, say: inWords, spoken: marks, $trees: trees, $imported: imported };
  function imported(name) {
    if (!modules.has(name)) {
      modules.set(name, within(root));
      written(modules.get(name), trees[name]);
    }
    return modules.get(name);
  }
  return imported;
}
