// What a document remembers of its secrets: the fields, and every value that was seen in one.
import { session } from "../core/shared";
import { piecesOf, type Sought, soughtFor } from "./copies";

const MAX_FIELDS = 100;
const MAX_VALUES = 200;
/** The start of a value that is still being typed is forgotten, unless it is this long. */
const TELLING_LENGTH = 8;

export interface Followed extends Sought {
  source: Element;
  /** It is secret only because of `redact`. */
  isRedacted: boolean;
}

export interface KnownField {
  el: Element;
  /** How to know the field that a page puts in its place. */
  likeness: string;
  parent: Node | null;
}

export interface Memory {
  fields: KnownField[];
  values: Followed[];
  /** The fields that were given a named secret. `reveal` doesn't show them. */
  named: WeakMap<Element, true>;
}

export const memory = (): Memory => (session().memory ||= { fields: [], values: [], named: new WeakMap() });

export function keepField(field: KnownField): void {
  session().secrets.set(field.el, true);
  const { fields } = memory();
  if (!fields.some(({ el }) => el === field.el) && fields.push(field) > MAX_FIELDS) fields.shift();
}

export function follow(value: string, source: Element, isRedacted = false): void {
  const kept = memory();
  for (const text of piecesOf(value.slice(0, 1e4))) {
    const isOwn = (old: Followed): boolean => old.source === source && old.isRedacted === isRedacted;
    const isStart = (old: string): boolean => old !== text && old.length < TELLING_LENGTH && text.startsWith(old);
    kept.values = kept.values.filter((old) => !(isOwn(old) && isStart(old.text)));
    if (kept.values.some((old) => isOwn(old) && old.text === text)) continue;
    if (kept.values.push({ ...soughtFor(text), source, isRedacted }) > MAX_VALUES) kept.values.shift();
  }
}
