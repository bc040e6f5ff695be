// Savings that no minifier makes, as minifiers count on gzip. The scripts travel uncompressed, and can't unpack
// themselves: a page's CSP may forbid eval.
import { parse } from "acorn";
import { simple } from "acorn-walk";

const NAME_LENGTH = 2;

function edit(code, edits) {
  for (const { start, end, text } of edits.sort((a, b) => b.start - a.start))
    code = code.slice(0, start) + text + code.slice(end);
  return code;
}

/** Says each repeated string and long property name once. */
export function shareStrings(code) {
  const uses = new Map();
  const note = (source, start, end, brackets) =>
    uses.set(source, [...(uses.get(source) ?? []), { start, end, brackets }]);
  simple(parse(code, { ecmaVersion: 2017 }), {
    Literal: ({ value, start, end }) => typeof value === "string" && note(JSON.stringify(value), start, end, "()"),
    UnaryExpression: ({ start, end }) => code.slice(start, end) === "void 0" && note("void 0", start, end, "()"),
    Identifier: ({ name, start, end }) => /^(Object|Math|document|window)$/.test(name) && note(name, start, end, "()"),
    MemberExpression: ({ computed, property: { name, start, end } }) =>
      computed || note(`"${name}"`, start - 1, end, "[]"),
  });
  const declarations = [];
  const edits = [];
  for (const [source, list] of uses) {
    const gain = (use) => use.end - use.start - NAME_LENGTH - (use.brackets === "[]" ? 2 : 0);
    const worthwhile = list.filter((use) => gain(use) > 0);
    if (worthwhile.reduce((sum, use) => sum + gain(use), 0) <= source.length + NAME_LENGTH + 2) continue;
    const name = `shared${declarations.length}`;
    declarations.push(`${name}=${source}`);
    edits.push(...worthwhile.map((use) => ({ ...use, text: [...use.brackets].join(name) })));
  }
  return `var ${declarations};${edit(code, edits)}`;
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
