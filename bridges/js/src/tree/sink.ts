import { hasText } from "../core/strings";
import type { Item } from "../read/item";
import { AxNode, setState } from "./node";

/** Collects a node's children. Text gathers into one run until a block edge or another node ends it. */
export class Sink {
  nodes: AxNode[] = [];
  private run = "";
  private item?: Item = undefined;
  private index = 0;
  /** In preformatted text, line breaks and indents are kept. */
  preformatted = false;

  get isInRun(): boolean {
    return !!this.item;
  }

  addText(text: string, item: Item, index: number): void {
    if (this.item && this.item.clipped !== item.clipped && hasText(text)) this.endRun();
    if (!this.item) {
      if (!hasText(text)) return;
      this.item = item;
      this.index = index;
    }
    this.run += text;
  }

  /** The edge of a box: a space if the box is in a line of text, else the end of the run. */
  addEdge(inLine: boolean): void {
    if (this.item && inLine) this.run += " ";
    else this.endRun();
  }

  /** Notes that the walk left one of `item`'s children unread. */
  addGap(item: Item): void {
    this.endRun();
    item.frame.reading.passedGap = true;
  }

  endRun(): void {
    if (!this.item) return;
    const node = new AxNode("text", this.item, this.index);
    node.name = this.preformatted ? this.run.trim() : this.run.trim().replace(/\s\s+|[^\S ]/g, " ");
    setState(node, "clipped", this.item.clipped);
    this.nodes.push(node);
    this.run = "";
    this.item = undefined;
  }

  add(node: AxNode): void {
    this.endRun();
    this.nodes.push(node);
  }
}
