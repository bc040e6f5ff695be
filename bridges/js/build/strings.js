// Moves strings, property names and patterns into one packed table, wherever that is shorter than saying them in place.
import { simple } from "acorn-walk";
import { canPack, pack, packedLength } from "./pack.js";
import { edit, read } from "./syntax.js";

const NAME_LENGTH = 2;

/** Each value that a variable could stand for, as source text, with the places that use it. */
function findUses(code) {
  const uses = new Map();
  const note = (source, start, end, brackets) =>
    uses.set(source, [...(uses.get(source) ?? []), { start, end, brackets }]);
  const noteKey = ({ computed, shorthand, key }) =>
    computed || shorthand || !key?.name || note(`"${key.name}"`, key.start, key.end, "[]");
  simple(read(code), {
    Literal({ value, regex, raw, start, end }) {
      if (typeof value === "string") note(JSON.stringify(value), start, end, "()");
      // Without flags a pattern has no state, so one object serves every use.
      else if (regex && !regex.flags) note(raw, start, end, "()");
    },
    UnaryExpression: ({ start, end }) => code.slice(start, end) === "void 0" && note("void 0", start, end, "()"),
    Identifier: ({ name, start, end }) =>
      /^(document|window|location|parseFloat|parseInt)$/.test(name) && note(name, start, end, "()"),
    Property: noteKey,
    ObjectPattern: ({ properties }) => properties.forEach(noteKey),
    MemberExpression({ computed, object, property: { name, start, end } }) {
      if (/^(Object|Math)$/.test(object.name)) note(`${object.name}.${name}`, object.start, end, "()");
      else if (!computed) note(`"${name}"`, start - 1, end, "[]");
    },
  });
  return uses;
}

export function shareStrings(code) {
  const declarations = [];
  const packed = new Map();
  const edits = [];
  const gain = (use) => use.end - use.start - NAME_LENGTH - (use.brackets === "[]" ? 2 : 0);
  const isPattern = (source) => source[0] === "/";
  // Patterns go last. Before that, longest first: the words of a long list are cheap to say again.
  const inOrder = ([a], [b]) => isPattern(a) - isPattern(b) || b.length - a.length;
  let strings = 0;
  for (const [source, list] of [...findUses(code)].sort(inOrder)) {
    const worthwhile = list.filter((use) => gain(use) > 0);
    const text = isPattern(source) ? source.slice(1, -1) : source[0] === '"' && JSON.parse(source);
    const texts = [...packed.values()];
    const packs = text && canPack(text) && !texts.includes(text);
    const cost = NAME_LENGTH + 1 + (packs ? packedLength(texts, text) : source.length + 1);
    if (worthwhile.reduce((sum, use) => sum + gain(use), 0) <= cost) continue;
    const name = `shared${declarations.length + packed.size}`;
    if (packs) packed.set(name, text);
    else declarations.push(`${name}=${source}`);
    if (!isPattern(source)) strings = packed.size;
    edits.push(...worthwhile.map((use) => ({ ...use, text: [...use.brackets].join(name) })));
  }
  const table = `${pack([...packed.values()])}.map((text, i) => i < ${strings} ? text : RegExp(text))`;
  return `var [${[...packed.keys()]}]=${table},${declarations};${edit(code, edits)}`;
}
