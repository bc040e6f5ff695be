// Savings that no minifier makes, as minifiers count on gzip. The scripts travel uncompressed, and can't unpack
// themselves: a page's CSP may forbid eval.
import { parse } from "acorn";
import { simple } from "acorn-walk";

export function edit(code, edits) {
  for (const { start, end, text } of edits.sort((a, b) => b.start - a.start))
    code = code.slice(0, start) + text + code.slice(end);
  return code;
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

/** Writes === as == against a word or a number above 1. No other value of ours is loosely equal to one. */
export function loosenEquals(code) {
  const edits = [];
  const isWord = (node) => (typeof node.value === "string" ? /^[a-z]/i.test(node.value) : node.value > 1);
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
