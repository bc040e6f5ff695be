// Whether a row whose text has changed still stands for the same thing.
//
// A row's text is cut into terms, the most telling first. The row is known by the fewest leading terms that set it apart
// from its peers: "Rice" among foods, "Order 12" among orders. What comes after those may change freely.
import { flatParent, getAttribute, localName, matches, nextElementSibling, textContent } from "../core/dom";
import { table } from "../core/strings";
import type { Piece, Row } from "../read/rows";

/** How well a term tells what its row is. The last kind, such as a clock or a status, never does by itself. */
const TITLE = 0;
const WORDS = 1;
const DETAIL = 2;
const PASSING = 3;

const PASSING_ELEMENTS =
  "input,textarea,output,[contenteditable],[role=timer],[role=status],[role=alert],[role=progressbar]";
const PASSING_CLASS = /(^|[\s_-])(status|state|badge|clock|timer|count(er|down)?|qty|quantity|error)($|\s)/i;
const PASSING_WORDS = new RegExp(
  "\\b(status|pending|queued|waiting|running|processing|(up|down)?loading|saving|saved|sending|sent|shipped|delivered|" +
    "paid|unpaid|done|completed?|failed|cancell?ed|approved|rejected|ready|(in)?active|online|offline|(un)?read|new|" +
    "open|closed|on|off|just now|ago|left|s|secs?|seconds?|mins?|minutes?|h|hours?|[ap]m|x)\\b",
  "gi",
);
const CLOCK = /\d+:\d\d:\d\d/g;
/** A number, or the words up to a number or a mark. */
const TERM = /\d+(?:[.,:/-]\d+)*|[^\d!-&(-,./:-@[-`{-~·•×–—€£¥]+/g;
const AMOUNT_SIGN = /(\b(x|qty|quantity)|[×($€£¥])[\s:]*$/i;
const STEP_SIGN = /^\s*[+−–-]\s*$/;

function rankOf({ el }: Piece, row: Row): number {
  const next = nextElementSibling(el);
  if (next && STEP_SIGN.test(textContent(next)!) && /^\s*\d+\s*$/.test(textContent(el)!)) return PASSING;
  let rank = WORDS;
  for (let at: Element | null = el; at && at !== row.el; at = flatParent(at)) {
    if (matches(at, PASSING_ELEMENTS) || PASSING_CLASS.test(getAttribute(at, "class") || "")) return PASSING;
    if (/^h\d$/.test(localName(at))) rank = TITLE;
    else if (rank === WORDS && matches(at, "button,time,[role=button]")) rank = DETAIL;
  }
  return rank;
}

interface Terms {
  list: string[];
  /** How many of them name a row that has no peers. */
  alone: number;
}

function termsOf(row: Row): Terms {
  const ranked: string[][] = [[], [], [], []];
  let words = "";
  let alone = 0;
  for (const piece of row.pieces) {
    const rank = rankOf(piece, row);
    const text = piece.text.replace(CLOCK, ",");
    let labelled = false;
    text.replace(TERM, (term: string, at: number) => {
      const before = text.slice(0, at);
      if (!/^\d/.test(term)) {
        const rest = term.replace(PASSING_WORDS, "").replace(/\s+/g, " ").trim();
        labelled = /[^\s'-]/.test(rest);
        if (labelled) ranked[rank].push((words = rest));
      } else if (!AMOUNT_SIGN.test(before)) {
        // A number that follows a word belongs to it, as in "Order 12". Others are told apart by their place.
        const isName = !term.includes(":") && (!!words || /#\s*$/.test(before) || /^\d{3,}$/.test(term));
        const terms = ranked[isName ? rank : Math.max(rank, DETAIL)];
        if (isName && labelled && rank < DETAIL && ranked[TITLE].length + ranked[WORDS].length === 1) alone = 2;
        terms.push(`${isName ? words : terms.length} ${term}`);
        words = "";
        labelled = false;
      }
      return "";
    });
  }
  const named = ranked[TITLE].length + ranked[WORDS].length;
  return { list: ranked[TITLE].concat(ranked[WORDS], ranked[DETAIL]), alone: alone || Math.min(named, 1) };
}

/** The rows of controls that look alike, at one moment. Their terms are worked out only if one of them changes. */
export interface Peers {
  rows: Row[];
  /** How many rows have each whole text, and each run of leading terms. */
  texts?: Record<string, number | undefined>;
  starts?: Record<string, number | undefined>;
}

const keyOf = (terms: string[], length: number): string => terms.slice(0, length).join("\n");

function countIn(peers: Peers): Required<Peers> {
  if (!peers.texts) {
    const texts = (peers.texts = table<number>());
    const starts = (peers.starts = table<number>());
    for (const row of peers.rows) {
      texts[row.text] = (texts[row.text] || 0) + 1;
      let key = "";
      for (const term of termsOf(row).list) {
        key += (key && "\n") + term;
        starts[key] = (starts[key] || 0) + 1;
      }
    }
  }
  return peers as Required<Peers>;
}

/** True if a row's whole text has gone to another row, or come from one, as when a list with index keys shifts. */
export function hasShifted(was: Row, then: Peers, is: Row, now: Peers): boolean {
  const before = countIn(then).texts;
  const after = countIn(now).texts;
  const moved = (text: string): boolean => !!text && !!before[text] && before[text] === after[text];
  return moved(was.text) || moved(is.text);
}

/** True if the row still has the terms that set it apart. */
export function keepsItsName(was: Row, then: Peers, is: Row): boolean {
  const { list, alone } = termsOf(was);
  const starts = countIn(then).starts;
  let length = then.rows.length > 1 ? 1 : alone;
  while (length <= list.length && starts[keyOf(list, length)]! > 1) length++;
  // Nothing set it apart from a twin.
  if (length > list.length) length = Math.min(alone, 1);
  const terms = termsOf(is).list;
  return list.slice(0, length).every((term) => terms.includes(term));
}
