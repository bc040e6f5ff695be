// Which elements one reading treats as secret, and which values it hides.
import {
  computedStyle,
  flatParent,
  frameDocument,
  getAttribute,
  isConnected,
  isWithin,
  localName,
  type NodeMap,
  nodeMap,
  parentNode,
  queryAll,
  type Root,
  shadowRoot,
  textContent,
} from "../core/dom";
import { session } from "../core/shared";
import { secretAutocomplete } from "../generated/secrets";
import { search } from "../read/searches";
import { matchesAny } from "../read/selectors";
import { piecesOf, type Sought } from "./copies";
import { follow, keepField, memory } from "./memory";
import { cardNumbersIn, isCardNumber, Recognition, valueIn } from "./recognition";

type Field = HTMLInputElement;

/** The options that say more of what is secret. */
export interface SecretOptions {
  redact: string[];
  reveal: string[];
}

const HOLDS_NO_TEXT = /^(checkbox|radio|submit|button|reset|image)$/;
const NOT_FOLLOWED = /^(hidden|select-one|select-multiple|range|color|file)$/;
const MAX_DRAWN_LEVELS = 3;

export const isMasked = (style: CSSStyleDeclaration): boolean =>
  /^[dcs]/.test((style as { webkitTextSecurity?: string }).webkitTextSecurity || "");

function likenessOf(el: Element): string {
  const [name, id, ...labels] = ["name", "id", "placeholder", "aria-label"].map((key) => getAttribute(el, key));
  return name || id ? "named " + (name || id) : labels.join();
}

/** A field stays secret from now on, and so does one that takes its place. */
export const keepSecret = (el: Element): void => keepField({ el, likeness: likenessOf(el), parent: parentNode(el) });

/** "Show password" may put a new text input where the old field was, or beside it. */
function standsForSecret(el: Field): boolean {
  return memory().fields.some(({ el: old, likeness, parent }) => {
    const [isGone, isInPlace] = [!isConnected(old), parent === parentNode(el)];
    const holdsSame = el.value === (old as Field).value && (el.value.length > 2 || isInPlace);
    if (holdsSame && (isGone || !(old as Field).offsetWidth)) return true;
    return isGone && likeness === likenessOf(el) && (likeness.startsWith("named ") || isInPlace);
  });
}

/** A card number that an action is typing passes the check only at its last digit. */
function followsTypedPart(el: Field): boolean {
  const [digits] = /\d{4,19}$/.exec(el.value.slice(-40).replace(/[ -]/g, "")) || [""];
  const isPart =
    !!digits && memory().values.some((old) => old.source === el && old.text !== digits && old.text.startsWith(digits));
  if (isPart) follow(digits, el);
  return isPart;
}

function isWithinMatch(el: Element | null, selectors: string[]): boolean {
  if (selectors.length) for (; el; el = flatParent(el)) if (matchesAny(el, selectors)) return true;
  return false;
}

export class Secrecy {
  redact: string[];
  reveal: string[];
  /** Elements that spell out a secret field's value, one character a box. */
  drawings?: NodeMap<true> = undefined;
  private recognition: Recognition;
  private verdicts = nodeMap<boolean>();
  private surveyed?: NodeMap<true> = undefined;

  constructor({ redact, reveal }: SecretOptions, labelsOf: (el: Element) => Element[]) {
    this.redact = redact;
    this.reveal = reveal;
    this.recognition = new Recognition(labelsOf);
  }

  /** The values to hide. In what `reveal` shows, only those that it can't. */
  values(isRevealed = false): Sought[] {
    const { values, named } = memory();
    return values.filter(({ source, isRedacted }) => {
      if (isRedacted && !this.redact.length) return false;
      const mayShow = isRevealed || isWithinMatch(source, this.reveal);
      return !mayShow || named.has(source) || isWithinMatch(source, this.redact);
    });
  }

  /** Whether an input, a textarea or a select is secret by its own signs. */
  holdsSecret(el: Element): boolean {
    let verdict = this.verdicts.get(el);
    if (verdict === undefined) this.verdicts.set(el, (verdict = this.judge(el as Field)));
    return verdict;
  }

  /** The same for a field that is about to be filled. Words are otherwise read only once a field holds something. */
  asksForSecret(el: Element): boolean {
    this.recognition.secretParts(el).forEach(keepSecret);
    return session().secrets.has(el);
  }

  /** Learns the values before the walk meets their copies. The walk enters shadow roots, unless it is `partial`. */
  survey(partial = false): void {
    this.surveyed ||= nodeMap();
    for (const { el } of memory().fields) if (!isConnected(el) && isFollowed(el as Field)) this.holdsSecret(el);
    this.enter(document, partial);
  }

  enter(root: Root, entersShadows = false): void {
    // Every password field, shown or not, so that it stays secret when a toggle changes its type.
    for (const field of search(root, "input[type=password]")) if (!session().secrets.has(field)) keepSecret(field);
    if (!this.surveyed || this.surveyed.get(root)) return;
    this.surveyed.set(root, true);
    for (const el of entersShadows ? queryAll<Field>(root, "*") : search<Field>(root, "input,textarea,iframe,frame")) {
      const inner = frameDocument(el) || (entersShadows && shadowRoot(el));
      if (inner) this.enter(inner, entersShadows);
      else if (isFollowed(el) && !this.holdsSecret(el) && isWithinMatch(el, this.redact)) follow(el.value, el, true);
    }
  }

  private judge(el: Field): boolean {
    const { type, value } = el;
    if (type === "hidden") return true;
    if (HOLDS_NO_TEXT.test(type)) return session().secrets.has(el);
    const isMarked =
      type === "password" ||
      secretAutocomplete.test(getAttribute(el, "autocomplete") || "") ||
      isMasked(computedStyle(el));
    if (isMarked || (value && standsForSecret(el))) keepSecret(el);
    if (!isFollowed(el)) return session().secrets.has(el);
    const parts = this.recognition.secretParts(el);
    parts.forEach(keepSecret);
    if (session().secrets.has(el)) {
      follow(parts.length ? valueIn(parts) : value, parts[0] || el);
      this.findDrawings(el);
      return true;
    }
    for (const number of cardNumbersIn(value)) follow(number, el);
    if (followsTypedPart(el)) return true;
    const [text] = memory().values.length ? piecesOf(value) : [""];
    return (
      isCardNumber(value) || memory().values.some((old) => !old.isRedacted && old.text === text && text.length > 5)
    );
  }

  /** A code widget may keep one hidden input, and draw its characters in boxes beside it. */
  private findDrawings(field: Field): void {
    const essence = (text: string): string => text.replace(/[\s|·•–—-]/g, "");
    if (field.value.length < 2 || isWithinMatch(field, this.reveal)) return;
    let at: Element | null = field;
    for (let level = 0; level < MAX_DRAWN_LEVELS && (at = flatParent(at)); level++) {
      const others = [...queryAll(at, ":scope>*")].filter((el) => !isWithin(field, el));
      const spells = (parts: Element[]): boolean =>
        essence(parts.map((el) => textContent(el)).join("")) === essence(field.value);
      if (others.length > 20) return;
      for (const el of spells(others) ? others : others.filter((other) => spells([other])))
        (this.drawings ||= nodeMap()).set(el, true);
    }
  }
}

const isFollowed = (el: Field): boolean =>
  /^(input|textarea)$/.test(localName(el)) && !!el.value && !NOT_FOLLOWED.test(el.type) && !HOLDS_NO_TEXT.test(el.type);
