// A finished tree as a run of pieces, and each control's place among them.
import type { Item } from "../read/item";
import { groupByLabel } from "../tree/lookalikes";
import { type AxNode, eachNode } from "../tree/node";
import { termsOf } from "./terms";

const HEADINGS_KEPT = 5;

/** A run of text, a heading or a control. */
export class Piece {
  private found?: string[] = undefined;

  constructor(
    public node: AxNode,
    public text: string,
  ) {}

  get terms(): string[] {
    return this.found || (this.found = termsOf(this.text));
  }
}

/** The pieces of one node. */
export interface Box {
  role: string;
  parent?: Box;
  start: number;
  end: number;
}

/** All controls of one role and label, in reading order. */
export interface Group {
  members: Control[];
  /** The element around each member that holds no other, once it has been looked for. */
  cards?: (Item | undefined)[];
}

export interface Control {
  own: Piece;
  /** The headings and the names of regions above it, the nearest last. */
  titles: Piece[];
  position: number;
  box: Box;
  group: Group;
  /** Its place among the group's members. */
  index: number;
  near?: Piece[];
}

const levelOf = (node: AxNode): number => (node.state?.level as number | undefined) ?? 2;

function labelOf(node: AxNode): string {
  const parts = [node.name, node.hint, node.value, node.placeholder, node.description];
  eachNode(node, (child) => child.role === "option" && !child.interactive && parts.push(child.name));
  return parts.filter(Boolean).join(" ");
}

export class Outline {
  /** In reading order. */
  pieces: Piece[] = [];
  controls: Control[] = [];
  boxes = new Map<AxNode, Box>();
  controlOf = new Map<AxNode, Control>();

  constructor(tree: AxNode) {
    this.read(tree, undefined, []);
    for (const nodes of groupByLabel(this.controls.map((control) => control.own.node))) {
      const group = { members: nodes.map((node) => this.controlOf.get(node)!) };
      group.members.forEach((control, index) => Object.assign(control, { group, index }));
    }
  }

  private read(node: AxNode, parent: Box | undefined, titles: Piece[]): void {
    const box: Box = { role: node.role, parent, start: this.pieces.length, end: 0 };
    this.boxes.set(node, box);
    if (parent && node.interactive && node.ref) {
      const control = { own: new Piece(node, labelOf(node)), titles, position: box.start, box: parent } as Control;
      this.pieces.push(control.own);
      this.controls.push(control);
      this.controlOf.set(node, control);
    } else if (parent && node.name) {
      this.pieces.push(new Piece(node, node.name));
      titles = [...titles, this.pieces[box.start]];
    }
    let headings: Piece[] = [];
    let above = titles;
    for (const child of (node.tag !== "select" && node.children) || []) {
      if (child.role === "heading" && child.name) {
        headings = headings.filter((heading) => levelOf(heading.node) < levelOf(child)).slice(-HEADINGS_KEPT);
        headings.push(new Piece(child, child.name));
        above = [...titles, ...headings];
      }
      this.read(child, box, above);
    }
    box.end = this.pieces.length;
  }
}
