// The host's part in keeping secrets: those that have a name, and those that must stay hidden on later pages.
import { keywordKey } from "../../../js/src/generated/secrets";
import { hideCopies, piecesOf, type Sought, soughtFor } from "../../../js/src/secrets/copies";
import { badRequest, excerpt } from "./errors";
import { Origins } from "./origins";
import { isObject, mapStrings } from "./reply";

/** A value that may be entered only on these origins. */
export interface Secret {
  value: string;
  origins: readonly string[];
}

/** What `fill` and `type` enter: a text, or one of the bridge's secrets by its name. */
export type Entry = string | number | { secret: string };

export interface Resolved {
  text: string;
  only?: Origins;
}

const MAX_FILLED = 200;
const CODE_LENGTH = 6;

const sought = (text: string): Sought[] => piecesOf(text).map(soughtFor);

export class Secrets {
  // Private in the language's own way, so that logging a bridge doesn't print them.
  #named = new Map<string, Required<Resolved>>();
  #always: Sought[] = [];
  /** `home` is the document whose runtime hides the value, and can reveal it. */
  #filled = new Map<string, { copies: Sought[]; home?: string }>();
  #typed = "";

  constructor(named: Record<string, Secret> = {}) {
    for (const [name, secret] of Object.entries(named)) {
      if (typeof secret?.value !== "string" || !secret.value)
        throw badRequest(`the secret ${excerpt(name)} has no value`);
      const only = new Origins(secret.origins);
      if (only.allowed.includes("*")) throw badRequest(`the secret ${excerpt(name)} must name its origins`);
      this.#named.set(name, { text: secret.value, only });
      this.#always.push(...sought(secret.value));
    }
  }

  resolve(entry: unknown): Resolved {
    if (typeof entry === "string" || Number.isFinite(entry)) return { text: String(entry) };
    if (!isObject(entry) || typeof entry.secret !== "string") throw badRequest("give a text, or the name of a secret");
    const names = [...this.#named.keys()].join(", ") || "none";
    const secret = this.#named.get(entry.secret);
    if (!secret) throw badRequest(`there is no secret ${excerpt(entry.secret)}. Secrets: ${names}`);
    return secret;
  }

  /** A secret may be typed in parts, or filled one box at a time, so the parts also count as a whole. */
  remember(text: string, home: string | undefined, adds: boolean): void {
    if (text.length === 1 && this.#typed.length < CODE_LENGTH) this.#filled.delete(this.#typed);
    this.#typed = adds || text.length === 1 ? this.#typed + text : text;
    for (const each of [text, this.#typed]) {
      // A value that is entered again becomes the newest.
      this.#filled.delete(each);
      this.#filled.set(each, { copies: sought(each), home });
    }
    for (const old of [...this.#filled.keys()].slice(0, -MAX_FILLED)) this.#filled.delete(old);
  }

  /** The values are never sent to a later page, so only the host can take them out of its replies. */
  scrub(result: { documentId?: unknown }): void {
    const copies = this.copies(result.documentId);
    if (copies.length) mapStrings(result, (text, key) => (keywordKey.test(key) ? text : hideCopies(text, copies)));
  }

  hide(message: string): string {
    return hideCopies(message, this.copies());
  }

  private copies(documentId?: unknown): Sought[] {
    const away = [...this.#filled.values()].filter(({ home }) => !home || home !== documentId);
    return this.#always.concat(...away.map(({ copies }) => copies));
  }
}
