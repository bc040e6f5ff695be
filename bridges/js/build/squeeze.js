// Savings that no minifier makes, as minifiers count on gzip. The scripts travel uncompressed, and can't unpack
// themselves: a page's CSP may forbid eval.
import { parse } from "acorn";
import { simple } from "acorn-walk";

import { canPack, pack } from "./pack.js";

const NAME_LENGTH = 2;
/** A string as long as this gains more from packing than its name costs. */
const LONG = 14;

function edit(code, edits) {
  for (const { start, end, text } of edits.sort((a, b) => b.start - a.start))
    code = code.slice(0, start) + text + code.slice(end);
  return code;
}

/** Says each repeated string and long property name once, and packs them together with the long strings. */
export function shareStrings(code) {
  const uses = new Map();
  const note = (source, start, end, brackets) =>
    uses.set(source, [...(uses.get(source) ?? []), { start, end, brackets }]);
  simple(parse(code, { ecmaVersion: 2017 }), {
    Literal: ({ value, start, end }) => typeof value === "string" && note(JSON.stringify(value), start, end, "()"),
    UnaryExpression: ({ start, end }) => code.slice(start, end) === "void 0" && note("void 0", start, end, "()"),
    Identifier: ({ name, start, end }) =>
      /^(Math|document|window|location|parseFloat)$/.test(name) && note(name, start, end, "()"),
    Property: ({ computed, shorthand, key }) =>
      computed || shorthand || !key.name || note(`"${key.name}"`, key.start, key.end, "[]"),
    ObjectPattern({ properties }) {
      for (const { computed, shorthand, key } of properties)
        if (!computed && !shorthand) note(`"${key.name}"`, key.start, key.end, "[]");
    },
    MemberExpression({ computed, object, property: { name, start, end } }) {
      if (object.name === "Object") note(`Object.${name}`, object.start, end, "()");
      else if (!computed) note(`"${name}"`, start - 1, end, "[]");
    },
  });
  const declarations = [];
  const packed = new Map();
  const edits = [];
  for (const [source, list] of uses) {
    const gain = (use) => use.end - use.start - NAME_LENGTH - (use.brackets === "[]" ? 2 : 0);
    const worthwhile = list.filter((use) => gain(use) > 0);
    const text = source[0] === '"' && JSON.parse(source);
    const packs = text && canPack(text);
    const cost = source.length + NAME_LENGTH + (packs ? -1 : 2);
    if (worthwhile.reduce((sum, use) => sum + gain(use), 0) <= cost && !(packs && text.length >= LONG)) continue;
    const name = `shared${declarations.length + packed.size}`;
    if (packs) packed.set(name, text);
    else declarations.push(`${name}=${source}`);
    edits.push(...worthwhile.map((use) => ({ ...use, text: [...use.brackets].join(name) })));
  }
  // Strings that were built at run time are slow as keys until the engine has interned them, as it does an object's keys.
  const table = `${pack([...packed.values()])}.map((text) => Object.keys({ [text]: 0 })[0])`;
  return `var [${[...packed.keys()]}]=${table},${declarations};${edit(code, edits)}`;
}

/** Writes top-level functions as arrows, hoisted. None of ours uses `this`, `arguments` or `new`. */
export function toArrows(code) {
  const functions = parse(code, { ecmaVersion: 2017 }).body.filter(
    (node) => node.type === "FunctionDeclaration" && !node.generator,
  );
  const arrows = functions.map(
    ({ id, body, end }) => `${id.name}=${code.slice(id.end, body.start)}=>${code.slice(body.start, end)}`,
  );
  return `var ${arrows};${edit(
    code,
    functions.map(({ start, end }) => ({ start, end, text: ";" })),
  )}`;
}

/** Gives `this` a short name in the methods that say it often. */
export function nameThis(code) {
  const edits = [];
  simple(parse(code, { ecmaVersion: 2017 }), {
    MethodDefinition({ value: { body } }) {
      const uses = [];
      simple(body, { ThisExpression: ({ start, end }) => uses.push({ start, end, text: "thisOne" }) });
      if (uses.length > 3) edits.push(...uses, { start: body.start, end: body.start + 1, text: "{var thisOne=this;" });
    },
  });
  return edit(code, edits);
}

/** Writes === as == against a word. No value of ours but a string is loosely equal to one. */
export function loosenEquals(code) {
  const edits = [];
  const isWord = (node) => typeof node.value === "string" && /^[a-z]/i.test(node.value);
  simple(parse(code, { ecmaVersion: 2017 }), {
    BinaryExpression({ operator, left, right }) {
      if (!/^[=!]==$/.test(operator) || !(isWord(left) || isWord(right))) return;
      const end = code.indexOf(operator, left.end) + 3;
      edits.push({ start: end - 1, end, text: "" });
    },
  });
  return edit(code, edits);
}

/** The top-level names, most used first. The minifier gives out its short names in the order of declaration. */
export function byUse(code) {
  const { body } = parse(code, { ecmaVersion: 2017 });
  const counts = new Map();
  for (const { id } of body.flatMap((node) => (node.kind === "var" ? node.declarations : [])))
    for (const { name } of id.elements ?? [id]) counts.set(name, 0);
  for (const node of body)
    simple(node, { Identifier: ({ name }) => counts.has(name) && counts.set(name, counts.get(name) + 1) });
  return [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
}

/** Writes template literals as sums, so that their words can be shared and packed. */
export function toSums(code) {
  const edits = [];
  simple(parse(code, { ecmaVersion: 2017 }), {
    TemplateLiteral({ quasis }) {
      quasis.forEach(({ start, end, value, tail }, i) => {
        const text = `${i ? ")+" : "("}${JSON.stringify(value.cooked)}${tail ? ")" : "+("}`;
        edits.push({ start: start - 1, end: end + (tail ? 1 : 2), text });
      });
    },
  });
  return edit(code, edits);
}

/**
 * Turns an arrow's leading variables into parameters, after which most bodies are one expression. Each has a first
 * value, which replaces any extra argument.
 */
export function toParameters(code) {
  const edits = [];
  simple(parse(code, { ecmaVersion: 2017 }), {
    ArrowFunctionExpression({ start, params, body }) {
      const [first, last] = body.body?.length === 2 ? body.body : [];
      const isPlain = (node) => node.type === "Identifier";
      if (!first?.declarations?.every(({ id, init }) => isPlain(id) && init) || !params.every(isPlain)) return;
      if (last.type !== "ReturnStatement" && last.type !== "ExpressionStatement") return;
      const names = new Set([...params, ...first.declarations.map(({ id }) => id)].map(({ name }) => name));
      edits.push({ start, end: first.declarations[0].start, text: `(${[...names]})=>{` });
    },
  });
  return edit(code, edits);
}
