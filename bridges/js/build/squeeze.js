// Savings that no minifier makes, as minifiers count on gzip. The scripts travel uncompressed, and can't unpack
// themselves: a page's CSP may forbid eval.
import { simple } from "acorn-walk";
import { edit, read, replace } from "./syntax.js";

/** Writes top-level functions as arrows, hoisted. None of ours uses `this`, `arguments` or `new`. */
export function toArrows(code) {
  const functions = read(code).body.filter((node) => node.type === "FunctionDeclaration" && !node.generator);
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
  simple(read(code), {
    MethodDefinition({ value: { body } }) {
      const uses = [];
      simple(body, { ThisExpression: ({ start, end }) => uses.push({ start, end, text: "thisOne" }) });
      if (uses.length < 3) return;
      const joins = body.body[0].kind === "var";
      const end = joins ? body.body[0].start + "var".length : body.start + 1;
      edits.push(...uses, { start: body.start, end, text: "{var thisOne=this" + (joins ? "," : ";") });
    },
  });
  return edit(code, edits);
}

/** Writes === as == against a word or a number above 1. No other value of ours is loosely equal to one. */
export function loosenEquals(code) {
  const edits = [];
  const isWord = (node) => (typeof node.value === "string" ? /^[a-z]/i.test(node.value) : node.value > 1);
  simple(read(code), {
    BinaryExpression({ operator, left, right }) {
      if (!/^[=!]==$/.test(operator) || !(isWord(left) || isWord(right))) return;
      const end = code.indexOf(operator, left.end) + 3;
      edits.push({ start: end - 1, end, text: "" });
    },
  });
  return edit(code, edits);
}

/** Writes template literals as sums, so that their words can be shared and packed. */
export function toSums(code) {
  const edits = [];
  simple(read(code), {
    TemplateLiteral({ quasis }) {
      quasis.forEach(({ start, end, value, tail }, i) => {
        const text = `${i ? ")+" : "("}${JSON.stringify(value.cooked)}${tail ? ")" : "+("}`;
        edits.push({ start: start - 1, end: end + (tail ? 1 : 2), text });
      });
    },
  });
  return edit(code, edits);
}

/** Writes `this.a=0,this.b=0` as `this.b=this.a=0`, which sets them in the same order. */
export function chainFields(code) {
  const edits = [];
  const text = ({ start, end }) => code.slice(start, end);
  const constantOf = ({ operator, left, right } = {}) =>
    operator === "=" && /^this\.[\w$]+$/.test(text(left)) && /^(void 0|!?\d|"")$/.test(text(right)) && text(right);
  simple(read(code), {
    SequenceExpression({ expressions }) {
      let run = [];
      expressions.forEach((node, i) => {
        const constant = constantOf(node);
        if (!constant) return;
        run.unshift(node);
        if (constant === constantOf(expressions[i + 1])) return;
        const chain = [...run.map(({ left }) => text(left)), constant].join("=");
        edits.push(replace({ start: run.at(-1).start, end: node.end }, chain));
        run = [];
      });
    },
  });
  return edit(code, edits);
}
