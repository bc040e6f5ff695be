// Texts that showed while an action was settling, and went again: a toast, a "Saving…".
import { shorten, table } from "../core/strings";
import type { AxNode } from "../tree/node";

const MAX_TEXTS = 5;
const MAX_LENGTH = 240;

/** The steps of a progress counter are one text. */
const keyOf = (text: string): string => text.replace(/\d+/g, "0");

function eachText(node: AxNode, visit: (node: AxNode, text: string) => void): void {
  const text = node.name || node.hint;
  if (text && node.role !== "document" && node.tag !== "option") visit(node, text);
  for (const child of node.children || []) eachText(child, visit);
}

export class Passing {
  private known = table<true>();
  private speakers = new WeakMap<Element, true>();
  private seen = table<AxNode>();

  /** What a tree from before or after the action has did not pass. */
  exclude(tree: AxNode): void {
    eachText(tree, (node, text) => {
      this.known[keyOf(shorten(text, MAX_LENGTH))] = true;
      this.speakers.set(node.item.el, true);
    });
  }

  sample(tree: AxNode): void {
    eachText(tree, (node, text) => {
      const key = keyOf(shorten(text, MAX_LENGTH));
      if (!this.known[key]) this.seen[key] = node;
    });
  }

  /**
   * Those that `after` lacks. What is no control comes first, as a message is. With `mayEcho`, a text that was replaced
   * is left out: it may hold the start of a secret that is being typed in another document, where it is followed.
   */
  texts(after: AxNode, isUnrelated: (node: AxNode) => boolean, mayEcho: boolean): string[] {
    const remaining = new Passing();
    const keys = Object.keys(this.seen);
    if (keys.length) remaining.exclude(after);
    const nodes = keys.filter((key) => !remaining.known[key]).map((key) => this.seen[key]!);
    const wasReplaced = (node: AxNode): boolean =>
      remaining.speakers.has(node.item.el) ||
      Object.keys(remaining.known).some((key) => key.startsWith(keyOf(node.name!)));
    const gone = nodes.filter((node) => !isUnrelated(node) && !(mayEcho && node.name && wasReplaced(node)));
    const texts = [...gone.filter((node) => !node.interactive), ...gone.filter((node) => node.interactive)].map(
      (node) => shorten(node.name || node.hint!, MAX_LENGTH),
    );
    return texts.length > MAX_TEXTS ? [...texts.slice(0, MAX_TEXTS), `… and ${texts.length - MAX_TEXTS} more`] : texts;
  }
}
