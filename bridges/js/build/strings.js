// Moves strings and property names into one packed table, wherever that is shorter than saying them in place.
import { parse } from "acorn";
import { simple } from "acorn-walk";
import { canPack, pack, packedLength } from "./pack.js";
import { edit } from "./squeeze.js";

const NAME_LENGTH = 2;

/** Each value that a variable could stand for, as source text, with the places that use it. */
function findUses(code) {
  const uses = new Map();
  const note = (source, start, end, brackets) =>
    uses.set(source, [...(uses.get(source) ?? []), { start, end, brackets }]);
  const noteKey = ({ computed, shorthand, key }) =>
    computed || shorthand || !key?.name || note(`"${key.name}"`, key.start, key.end, "[]");
  simple(parse(code, { ecmaVersion: 2017 }), {
    Literal: ({ value, start, end }) => typeof value === "string" && note(JSON.stringify(value), start, end, "()"),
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
  // Longest first: the words of a long list are cheap to say again.
  for (const [source, list] of [...findUses(code)].sort((a, b) => b[0].length - a[0].length)) {
    const worthwhile = list.filter((use) => gain(use) > 0);
    const text = source[0] === '"' && JSON.parse(source);
    const packs = text && canPack(text);
    const cost = NAME_LENGTH + 1 + (packs ? packedLength([...packed.values()], text) : source.length + 1);
    if (worthwhile.reduce((sum, use) => sum + gain(use), 0) <= cost) continue;
    const name = `shared${declarations.length + packed.size}`;
    if (packs) packed.set(name, text);
    else declarations.push(`${name}=${source}`);
    edits.push(...worthwhile.map((use) => ({ ...use, text: [...use.brackets].join(name) })));
  }
  // Strings that were built at run time are slow as keys until the engine has interned them, as it does an object's keys.
  const table = `${pack([...packed.values()])}.map((text) => Object.keys({ [text]: 0 })[0])`;
  return `var [${[...packed.keys()]}]=${table},${declarations};${edit(code, edits)}`;
}
