// From a tree to the result of a snapshot.
import { documentElement, documentTitle } from "../core/dom";
import { pageIdentity } from "../core/identity";
import { stringify } from "../core/json";
import { once } from "../core/once";
import type { Options } from "../core/options";
import { slotsIn } from "../frames/slots";
import type { Frames } from "../generated/messages";
import { hideValues } from "../secrets/scrub";
import { type Entry, entriesOf, fit, type Page } from "../tree/budget";
import { finish } from "../tree/finish";
import { type AxNode, eachNode, toWire, type WireNode } from "../tree/node";
import { type Cut, renderText } from "./text";

function viewport() {
  const page = documentElement(document);
  return {
    width: innerWidth,
    height: innerHeight,
    scrollX: Math.round(pageXOffset),
    scrollY: Math.round(pageYOffset),
    pageWidth: page.scrollWidth,
    pageHeight: page.scrollHeight,
  };
}

/** The result for a finished tree as it now stands, without the tree itself. */
function headOf(tree: AxNode, options: Options, flattened: number, page: Page) {
  const counts = { nodes: 0, interactive: 0 };
  let texts = 0;
  eachNode(tree, (node) => {
    counts.nodes++;
    if (node.interactive) counts.interactive++;
    if (node.cut) texts++;
  });
  const cut: Cut = { nodes: page.left || undefined, texts: texts || undefined, flattened: flattened || undefined };
  return Object.assign(pageIdentity(), {
    title: hideValues(documentTitle(document), tree.item.frame.reading.secrecy.values()),
    mode: options.mode,
    viewport: viewport(),
    counts,
    cut: page.left || texts || flattened ? cut : undefined,
    nextCursor: page.cursor,
  });
}

export type Result = ReturnType<typeof headOf> & { tree?: WireNode; text?: string };

/** A finished tree, cut down to its budget. Its result is written out only when that is asked for. */
export interface Taken {
  tree: AxNode;
  head: Result;
  result: () => Result;
}

const lengthOf = ({ text, tree }: Result): number => (text ?? stringify(tree)).length;

/** Finishes a tree, and cuts replies from it. Each cut spoils the one before. */
export class Finished {
  /** The entries that the latest cut went through, with their two neighbours. */
  stretch: Entry[] = [];
  private flattened: number;
  private entries?: Entry[];

  constructor(
    public tree: AxNode,
    options: Options,
  ) {
    this.flattened = finish(tree, options);
  }

  cut(options: Options): Taken {
    const sizeOf = ({ result }: Taken): number => (options.maxChars ? lengthOf(result()) : 0);
    let taken = options.cursor ? undefined : this.asItStands(options, { left: 0 });
    if (!taken || taken.head.counts.nodes > (options.maxNodes || Infinity) || sizeOf(taken) > options.maxChars) {
      this.entries ||= entriesOf(this.tree);
      this.stretch = fit(this.entries, options, (page) => sizeOf((taken = this.asItStands(options, page))));
    }
    return taken!;
  }

  private asItStands(options: Options, page: Page): Taken {
    const { tree } = this;
    const head = headOf(tree, options, this.flattened, page);
    const result = once(() => ({
      ...head,
      tree: options.format === "json" || options.includeTree ? toWire(tree) : undefined,
      text: options.format === "text" ? renderText(tree, head, options.includeUrls) : undefined,
    }));
    return { tree, head, result };
  }
}

export const present = (tree: AxNode, options: Options): Taken => new Finished(tree, options).cut(options);

/** What a host needs to join frames to this result. */
export function joints({ tree, head, result }: Taken): Partial<Frames> {
  const slots = slotsIn(tree, () => result().text);
  if (!slots.frames?.length) return slots;
  return { ...slots, spent: { maxChars: lengthOf(result()), maxNodes: head.counts.nodes } };
}
