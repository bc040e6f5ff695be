// Names the variables. Minifiers give out names by scope; here the most used get the shortest.
import { contains, edit, readScopes, replace } from "./syntax.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ$_"];
const NAMES = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))];
const KEYWORDS = ["do", "if", "in"];

const placesOf = ({ identifiers, references }) => [
  ...new Set([...identifiers, ...references.map(({ identifier }) => identifier)]),
];

const variablesOf = (scopes) => scopes.flatMap(({ variables }) => variables.filter(({ defs }) => defs.length));

function rename(code, names) {
  const edits = [];
  for (const [variable, name] of names)
    for (const place of placesOf(variable)) {
      const { key, shorthand } = (place.parent.left === place ? place.parent : place).parent;
      if (variable.defs[0].node.type === "ClassDeclaration") throw new Error("Expected only class expressions");
      edits.push(replace(place, shorthand && key.name !== name ? `${key.name}:${name}` : name));
    }
  return edit(code, edits);
}

/** Gives each variable a name of its own, so that it can move to another scope. */
export function toUniqueNames(code) {
  const variables = variablesOf(readScopes(code).scopes);
  return rename(code, new Map(variables.map((variable, i) => [variable, `unique${i}`])));
}

export function toShortNames(code) {
  const { scopes } = readScopes(code);
  const variables = variablesOf(scopes);
  const places = new Map(variables.map((variable) => [variable, placesOf(variable)]));
  // A variable's name is taken in every scope between its own and its uses.
  const spans = (variable) =>
    scopes.filter(
      ({ block }) =>
        contains(variable.scope.block, block) &&
        (block === variable.scope.block.body || places.get(variable).some((place) => contains(block, place))),
    );
  const seenIn = new Map(scopes.map((scope) => [scope, new Set()]));
  const declaredIn = new Map(scopes.map((scope) => [scope, new Set()]));
  const reserved = new Set([...KEYWORDS, ...scopes[0].through.map(({ identifier }) => identifier.name)]);
  // The top level goes first: a local variable can nearly always take a letter that its function doesn't use.
  const isTop = ({ scope }) => scope.type === "module";
  const names = new Map();
  for (const variable of variables.sort((a, b) => isTop(b) - isTop(a) || places.get(b).length - places.get(a).length)) {
    const span = spans(variable);
    const taken = [reserved, seenIn.get(variable.scope), ...span.map((scope) => declaredIn.get(scope))];
    const name = NAMES.find((name) => !taken.some((set) => set.has(name)));
    for (const scope of span) seenIn.get(scope).add(name);
    declaredIn.get(variable.scope).add(name);
    names.set(variable, name);
  }
  return rename(code, names);
}
