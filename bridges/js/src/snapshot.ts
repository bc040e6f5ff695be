// The method "snapshot": read, prune, render.
import { tell } from "./core/callers";
import { documentElement, documentTitle, ELEMENT, flatParent, nodeType, queryAll } from "./core/dom";
import { early, updateFindings, withoutFindings } from "./core/early";
import { refuse } from "./core/errors";
import type { Options } from "./core/options";
import { readParams } from "./core/params";
import { isRef, targetOf } from "./core/refs";
import { session } from "./core/shared";
import { joining } from "./frames/placement";
import { SNAPSHOT } from "./generated/params";
import { markDistant } from "./read/distant";
import type { Item } from "./read/item";
import { keptItems, keptReading } from "./read/kept";
import { Reading } from "./read/reading";
import { checkSelector, findOne, STEP } from "./read/selectors";
import { keepPages, nextPage } from "./render/pages";
import { joints, present, type Result, type Taken } from "./render/result";
import type { SecretOptions } from "./secrets/secrecy";
import { compactNodes } from "./tree/compact";
import { finish } from "./tree/finish";
import { fullNodes } from "./tree/full";
import { hideSecrets } from "./tree/hiding";
import { interactiveNodes } from "./tree/interactive";
import { standIn } from "./tree/labels";
import { AxNode, toWire } from "./tree/node";
import { reviewRows } from "./tree/recycling";

/** With fewer elements than this to skip, a page is read whole, so that what was cut can be counted. */
const HUGE = 5000;

/** A frame can't tell whether a selector's first steps lead to it, so it takes each rest of one as meant for it. */
const withRests = (selectors: string[]): string[] =>
  selectors.reduce<string[]>(
    (all, selector) => all.concat(selector.split(STEP).map((_, i, steps) => steps.slice(i).join(STEP))),
    [],
  );

/** Comes before each look at the page. */
function prepare({ redact, reveal }: SecretOptions): SecretOptions {
  if (joining.placement) redact = withRests(redact);
  if (!documentElement(document)) refuse("not_found", "The document is empty. Wait for it to load.");
  const known = session().redact;
  for (const selector of redact) {
    checkSelector(selector, "redact");
    if (!known.includes(selector)) known.push(selector);
  }
  for (const selector of reveal) checkSelector(selector, "reveal");
  updateFindings();
  return { redact, reveal };
}

/** A look at a few elements, or at the screen. */
export const startReading = (options: SecretOptions): Reading => new Reading(prepare(options));

/** A look at a whole tree. No fact covers boxes or colours, so a tree that depends on those is read anew. */
export const readingFor = (options: Options): Reading =>
  options.viewportOnly || options.includeAppearance
    ? startReading(options)
    : keptReading(prepare(options), !!options.root);

/** The same options, keeping to every `redact` selector that any caller has named. */
export const withAllRedacted = (options: Options): Options => ({ ...options, redact: session().redact });

/** A new look at the page, which keeps to every `redact` selector that any caller has named. */
export const look = (reveal: string[] = []): Reading => startReading({ redact: session().redact, reveal });

/** The ref of a text stands for the block that holds it, and a restyled input for its label. */
export function rootItem(reading: Reading, root: string): Item {
  const node = isRef(root) ? targetOf(root) : findOne(root, "root");
  const isElement = nodeType(node) === ELEMENT;
  let item = reading.itemOf(isElement ? (node as Element) : flatParent(node)!);
  while (!isElement && item.parent && /^(inline|contents|table-cell)/.test(item.display)) item = item.parent;
  return standIn(item) || item;
}

function treeOf(options: Options, reading: Reading): AxNode {
  reading.secrecy.survey(!!options.root);
  if (options.viewportOnly && !options.root) markDistant(reading, 0);
  const root = options.root ? rootItem(reading, options.root) : reading.root;
  const tree = new AxNode("document", root);
  const nodes = (options.mode === "full" ? fullNodes : options.mode === "compact" ? compactNodes : interactiveNodes)(
    root,
    options,
  );
  // In a joined tree, the frame's element stands for its document.
  if (!joining.placement) tree.name = documentTitle(document) || undefined;
  if (nodes.length) tree.children = nodes;
  return tree;
}

/** The whole tree, before any limit. */
export function readTree(options: Options, reading = readingFor(options)): AxNode {
  const tree = treeOf(options, reading);
  reviewRows(tree);
  hideSecrets(tree);
  return tree;
}

/** The first reply under a budget, from the top of a huge page and its screen, if those fill it. */
function fromHead(options: Options): Taken | undefined {
  if (options.root || options.viewportOnly) return undefined;
  const head = 1000 + Math.min(options.maxChars || Infinity, options.maxNodes * 8);
  if (queryAll(document, "*").length - keptItems() < head + HUGE) return undefined;
  const reading = startReading(options);
  markDistant(reading, head);
  const taken = present(readTree(options, reading), options);
  return reading.cutBeforeGap ? taken : undefined;
}

export function takeSnapshot(options: Options): Taken {
  const hasBudget = options.maxChars || options.maxNodes < HUGE;
  const quick = options.cursor ? nextPage(options, startReading(options)) : hasBudget && fromHead(options);
  return quick || keepPages(readTree(options), options);
}

/** The tree as it would be without the early script. A root that only that script reaches has none. */
function plainTree(options: Options): object | undefined {
  try {
    const tree = withoutFindings(() => treeOf(options, startReading(options)));
    hideSecrets(tree);
    finish(tree, options);
    return toWire(tree);
  } catch {
    return undefined;
  }
}

export function snapshot(params: object): Result {
  const options = readParams(params, SNAPSHOT);
  early.mattered = false;
  const taken = takeSnapshot(options);
  tell(taken.tree);
  const isWanted = options.includePlainTree && early.mattered && !taken.head.nextCursor;
  return Object.assign(taken.result(), joints(taken), isWanted && { plainTree: plainTree(options) });
}
