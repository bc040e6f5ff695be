// The controls of a page, ranked for a goal by the words that they and their surroundings share with it.
import { quote } from "../core/json";
import { setOf, table, type WordSet } from "../core/strings";
import { NEAR_WORTH, NON_BUTTON_SHARE, OWN_WORTH, TITLE_WORTH } from "../generated/grounding";
import type { AxNode } from "../tree/node";
import { briefLine, Describer, type Gain } from "./lines";
import { textNear } from "./near";
import { type Control, Outline, type Piece } from "./outline";
import { wantedTerms } from "./terms";

type ByTerm = Record<string, number | undefined>;

export interface Ranking {
  /** All the page's controls. */
  count: number;
  /** False if no control shares a word with the goal, so that they are in page order. */
  isMatched: boolean;
  best: { node: AxNode; line: string }[];
}

/** In one order whatever the page's, so that equal sets of numbers have equal sums. */
const sumOf = (numbers: number[]): number => numbers.sort((a, b) => a - b).reduce((sum, each) => sum + each, 0);

function worthsIn(outline: Outline, control: Control, wanted: WordSet): ByTerm {
  const worths = table<number>();
  const add = (pieces: Piece[], worth: number): void => {
    for (const piece of pieces) for (const term of piece.terms) if (wanted[term]) worths[term] = worth;
  };
  add(control.titles, TITLE_WORTH);
  add(textNear(outline, control), NEAR_WORTH);
  add([control.own], OWN_WORTH);
  return worths;
}

function linesOf(outline: Outline, ranked: Control[], rarity: ByTerm): Ranking["best"] {
  const describer = new Describer(outline);
  const said = table<Control>();
  return ranked.map((control) => {
    const gain: Gain = (piece, chosen) => {
      const isNew = (term: string): boolean => ![control.own, ...chosen].some(({ terms }) => terms.includes(term));
      return sumOf(piece.terms.filter((term) => rarity[term] && isNew(term)).map((term) => rarity[term]!));
    };
    const { node } = control.own;
    const context = describer.context(control, gain);
    let line = briefLine(node);
    if (context) {
      const first = (said[context] ||= control);
      const isNeighbour = first.box === control.box && first.group !== control.group;
      line += isNeighbour ? ` beside=${first.own.node.ref}` : ` in=${quote(context)}`;
    }
    return { node, line: line + describer.nth(control) };
  });
}

/** Gives lines for the `most` best controls of a finished tree. */
export function rank(tree: AxNode, goal: string, most: number): Ranking {
  const outline = new Outline(tree);
  const { controls } = outline;
  const wanted = setOf(wantedTerms(goal));
  const worths = controls.map((control) => worthsIn(outline, control, wanted));
  const rarity = table<number>();
  for (const found of worths) for (const term of Object.keys(found)) rarity[term] = (rarity[term] || 0) + 1;
  for (const term of Object.keys(rarity)) rarity[term] = Math.log(1 + controls.length / rarity[term]!);
  const scores = worths.map((found, i) => {
    const shared = sumOf(Object.keys(found).map((term) => rarity[term]! * found[term]!));
    return controls[i].own.node.role === "button" ? shared : shared * NON_BUTTON_SHARE;
  });
  // Chromium 69's sort is not stable.
  const order = scores.map((_, i) => i).sort((a, b) => scores[b] - scores[a] || a - b);
  const ranked = order.slice(0, most).map((i) => controls[i]);
  return { count: controls.length, isMatched: Object.keys(rarity).length > 0, best: linesOf(outline, ranked, rarity) };
}
