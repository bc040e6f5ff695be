// A control's line, with the words that tell it from its look-alikes.
import { quote } from "../core/json";
import { shorten, table } from "../core/strings";
import { CONTEXT_LENGTH, LABEL_LENGTH, PIECE_LENGTH } from "../generated/grounding";
import { lineOf } from "../render/line";
import { type AxNode, ownKeys } from "../tree/node";
import { controlNear, textNear } from "./near";
import type { Control, Group, Outline, Piece } from "./outline";

/** How much a piece would add to a context that has these pieces; 0 for nothing. */
export type Gain = (piece: Piece, chosen: Piece[]) => number;

const BETWEEN = " · ";

const oneLine = (text: string, length: number): string =>
  shorten(text.trim().replace(/\s+/g, " "), length).replace(/ …$/, (end) => (text.length > length ? "…" : end));

const textOf = ({ node }: Piece): string =>
  oneLine(`${node.name || node.hint || ""} ${node.value || ""}`, PIECE_LENGTH);

export function briefLine(node: AxNode): string {
  const brief = { ...ownKeys(node), state: node.state, cut: undefined } as AxNode;
  for (const key of ["name", "hint", "value", "placeholder", "description"] as const)
    brief[key] &&= oneLine(brief[key], LABEL_LENGTH);
  return lineOf(brief, false);
}

export class Describer {
  private shares = new Map<Group, Record<string, number | undefined>>();

  constructor(private outline: Outline) {}

  /** The pieces around a control that none of its look-alikes has. */
  private telling(control: Control): Piece[] {
    const { group } = control;
    if (group.members.length < 2) return [];
    const around = (one: Control): Piece[] => [...one.titles.slice().reverse(), ...textNear(this.outline, one)];
    const shares = this.shares.get(group) || table<number>();
    if (!this.shares.has(group))
      for (const one of group.members)
        new Set(around(one).map(textOf)).forEach((text) => (shares[text] = (shares[text] || 0) + 1));
    this.shares.set(group, shares);
    return around(control).filter((piece) => shares[textOf(piece)] === 1);
  }

  /** What sets it apart, else its title; then the pieces that gain most, while there is room. */
  context(control: Control, gain: Gain): string {
    const near = textNear(this.outline, control);
    const first = this.telling(control)[0] || control.titles[control.titles.length - 1] || near[0];
    const chosen = first ? [first] : [];
    let room = CONTEXT_LENGTH - (first ? textOf(first).length : 0);
    for (;;) {
      let best: Piece | undefined;
      let most = 0;
      for (const piece of [...near, ...control.titles]) {
        const gained = textOf(piece).length < room ? gain(piece, chosen) : 0;
        if (gained > most || (best && gained === most && piece.text.length < best.text.length))
          [best, most] = [piece, gained];
      }
      if (!best) return chosen.map(textOf).join(BETWEEN);
      chosen.push(best);
      room -= textOf(best).length + BETWEEN.length;
    }
  }

  /** For a control that no text tells from its look-alikes. */
  nth(control: Control): string {
    const count = control.group.members.length;
    return count > 1 && !this.telling(control).length ? ` nth=${control.index + 1}/${count}` : "";
  }

  /** What a search adds to a match's line, and the control that this names, if it names one. */
  addition(node: AxNode): { words: string; named?: AxNode } {
    const control = this.outline.controlOf.get(node);
    if (!control) {
      const named = controlNear(this.outline, node)?.own.node;
      return { words: named ? ` near ${briefLine(named)}` : "", named };
    }
    if (control.group.members.length < 2) return { words: "" };
    const row = textNear(this.outline, control);
    const inReadingOrder: Gain = (piece, chosen) =>
      row.includes(piece) && !chosen.some((each) => textOf(each) === textOf(piece)) ? 1 / (1 + row.indexOf(piece)) : 0;
    const context = this.context(control, inReadingOrder);
    return { words: (context && ` in=${quote(context)}`) + this.nth(control) };
  }
}
