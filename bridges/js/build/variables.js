// Saves the keywords that declare variables, by making them parameters. Many bodies are then one expression.
import { toUniqueNames } from "./names.js";
import { contains, edit, readScopes, replace } from "./syntax.js";

const isLoop = ({ type }) => /^(For|While|DoWhile)/.test(type);
const isFunction = ({ type }) => type.includes("Function");
const isEachHead = (node) => node.parent.left === node;
const isCaptured = ({ scope, references }) => references.some(({ from }) => from.variableScope !== scope.variableScope);
const isInLoop = ({ parent }) => !!parent && !isFunction(parent) && (isLoop(parent) || isInLoop(parent));

/** Writes `let` and `const` as `var`, unless a loop needs a fresh variable or a block's closure holds one. */
export function toVars(source) {
  const code = toUniqueNames(source);
  const { nodes, declaredBy } = readScopes(code);
  const needsBlock = (node) =>
    declaredBy(node).some((variable) => variable.scope !== variable.scope.variableScope && isCaptured(variable)) ||
    (isInLoop(node) && !isEachHead(node) && node.declarations.some(({ init }) => !init));
  const lexical = nodes.filter((node) => /^(let|const)$/.test(node.kind) && !needsBlock(node));
  return edit(
    code,
    lexical.map(({ start, kind }) => replace({ start, end: start + kind.length }, "var")),
  );
}

/** Whether every call of a function is in sight, and none gives it more arguments than it has parameters. */
function getsNoExtras(fn, { nodes, declaredBy }) {
  const fits = (call) =>
    call.arguments.length <= fn.params.length && call.arguments.every(({ type }) => type !== "SpreadElement");
  const isCall = (node) => node.parent.callee === node && fits(node.parent);
  const onlyCalled = (declaration, id) =>
    declaredBy(declaration)[0].references.every(({ identifier }) => identifier === id || isCall(identifier));
  const staysInSight = (node) =>
    (!node.id || onlyCalled(node)) &&
    (node.type === "FunctionDeclaration" ||
      isCall(node) ||
      (node.parent.init === node && node.parent.id?.name && onlyCalled(node.parent, node.parent.id)));
  const { type, kind, key, parent } = fn.parent;
  if (type !== "MethodDefinition") return staysInSight(fn);
  if (kind === "constructor") return staysInSight(parent.parent);
  // A method's key is private, and one that uses `this` can only be called through its key.
  const usesThis = nodes.some((node) => node.type === "ThisExpression" && contains(fn, node));
  return kind === "method" && usesThis && nodes.every((node) => node.callee?.property?.name !== key.name || fits(node));
}

const canGrow = ({ expression, async, parent, params }) =>
  !expression && !async && !/^[gs]et$/.test(parent.kind) && params.every(({ type }) => type !== "RestElement");

/** The edits that move one function's variables to its parameters. */
function moveVariables(scope, code, program) {
  const fn = scope.block;
  const { declaredBy } = program;
  const text = ({ start, end }) => code.slice(start, end);
  const isSealed = getsNoExtras(fn, program);
  const declarations = [...new Set(scope.variables.flatMap(({ defs }) => defs.map(({ parent }) => parent)))].filter(
    (node) => node?.kind === "var",
  );
  const first = declarations.find((node) => [fn.body.body[0], fn.body.body[0].init].includes(node));
  const moved = new Set(declaredBy(fn).filter((variable) => variable.scope === scope));
  const usesOf = (variable) => variable.references.map(({ identifier }) => identifier);
  // An extra argument does no harm to a variable that is set before any use, in the block that holds them all.
  const isSetFirst = (variable) => {
    const { node, parent } = variable.defs[0];
    const [setting, block] = isEachHead(parent)
      ? [parent.parent.right, parent.parent]
      : [node.init, parent.parent.type === "BlockStatement" || parent.parent.init === parent ? parent.parent : parent];
    const isAfter = (use) => use.start >= setting.end && contains(block, use);
    const hoists = scope.childScopes.some(({ block }) => block.type === "FunctionDeclaration");
    return setting && !hoists && usesOf(variable).every((use) => use === variable.identifiers[0] || isAfter(use));
  };
  const isLast = (node) =>
    node === first && node.parent === fn.body && fn.body.body.length === 2 && !isLoop(fn.body.body[1]);
  const canDefault = isSealed && !fn.generator;
  // A name costs two characters as a parameter, and the keyword four.
  const isWorthwhile = (node) =>
    (node === first && canDefault) ||
    isLast(node) ||
    node.declarations.filter(({ id, init }) => !id.name || init).flatMap(declaredBy).length <= 2;
  const chosen = declarations.filter((node) => isWorthwhile(node) && (isSealed || declaredBy(node).every(isSetFirst)));
  // A variable that a parameter declares must not be declared again: closures would see two.
  const variables = new Set([...chosen.flatMap(declaredBy), ...(canDefault ? moved : [])]);
  for (const variable of variables)
    for (const { parent } of variable.defs)
      if (parent?.kind === "var" && !chosen.includes(parent)) {
        if (!isSealed) return [];
        chosen.push(parent);
        declaredBy(parent).forEach((other) => variables.add(other));
      }
  if (!chosen.length) return [];
  if ([...variables].some(({ defs }) => defs.some(({ type }) => type === "FunctionName"))) return [];

  // The leading values become defaults, for as long as each needs only the parameters before it.
  const valued = canDefault && first ? first.declarations.filter(({ init }) => init) : [];
  const defaults = [];
  for (const [i, declarator] of valued.entries()) {
    const later = new Set(valued.slice(i + isFunction(declarator.init)).flatMap(declaredBy));
    const isReady = (variable) => moved.has(variable) || (variables.has(variable) && !later.has(variable));
    const isDeclared = (use) => declaredBy(declarator).some(({ identifiers }) => identifiers.includes(use));
    if (declaredBy(declarator).some((variable) => moved.has(variable))) break;
    const isNeeded = (variable) => usesOf(variable).some((use) => contains(declarator, use) && !isDeclared(use));
    if (scope.variables.some((variable) => isNeeded(variable) && !isReady(variable))) break;
    defaults.push(declarator);
    declaredBy(declarator).forEach((variable) => moved.add(variable));
  }
  const bare = [...variables].filter((variable) => !moved.has(variable)).map(({ name }) => name);
  const open = fn.type === "ArrowFunctionExpression" ? fn.start : code.indexOf("(", fn.start);
  const list = [...fn.params.map(text), ...bare, ...defaults.map(text)];
  const head = `(${list})${fn.type === "ArrowFunctionExpression" ? "=>" : ""}`;
  const toAssignments = (node) => {
    if (isEachHead(node)) return text(node.declarations[0]);
    const rest = node.declarations.filter((declarator) => declarator.init && !defaults.includes(declarator));
    return rest.map((declarator) => `(${text(declarator)})`) + (node.parent.init === node ? "" : ";");
  };
  return [
    replace({ start: open, end: fn.body.start }, head),
    ...chosen.map((node) => replace(node, toAssignments(node))),
  ];
}

export function toParameters(source) {
  let code = toVars(source);
  // One depth at a time, so that edits don't overlap.
  const depthOf = (scope) => (scope.upper ? depthOf(scope.upper) + (scope.type === "function") : 0);
  for (let depth = 1; ; depth++) {
    const program = readScopes(code);
    const scopes = program.scopes.filter((scope) => scope.type === "function" && depthOf(scope) === depth);
    if (!scopes.length) return code;
    const edits = scopes.flatMap((scope) => (canGrow(scope.block) ? moveVariables(scope, code, program) : []));
    code = edit(code, edits);
  }
}
