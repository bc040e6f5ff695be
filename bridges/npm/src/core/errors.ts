import { quote } from "../../../js/src/core/json";
import { shorten } from "../../../js/src/core/strings";
import type { ErrorCode } from "../generated/wire";

/** Whether an action's events reached the page. Read it before you repeat an action. */
export type Dispatched = "yes" | "no" | "unknown";

export class BridgeError extends Error {
  name = "BridgeError";

  /** Later versions may add codes. */
  constructor(
    public code: ErrorCode | (string & {}),
    message: string,
    public dispatched?: Dispatched,
  ) {
    super(message);
  }
}

export const excerpt = (text: unknown): string => quote(shorten(String(text), 240));
export const badRequest = (message: string): BridgeError => new BridgeError("bad_request", message);
export const malformed = (why: string): BridgeError => new BridgeError("no_reply", `the reply is malformed: ${why}`);

/** The codes of a reply that went with its document. */
export const LOST = ["no_reply", "not_installed"];

export const hasCode = (error: unknown, codes: string[]): error is BridgeError =>
  error instanceof BridgeError && codes.includes(error.code);

/** Undefined after an error with one of these codes. */
export async function unless<T>(codes: string[], work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (hasCode(error, codes)) return undefined;
    throw error;
  }
}

/** Gives this answer to each error that has none. */
export async function dispatched<T>(answer: Dispatched, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof BridgeError) error.dispatched ??= answer;
    throw error;
  }
}

export function atLeast(least: number, name: string, value: number): number {
  if (!Number.isInteger(value) || value < least || value >= 2 ** 31)
    throw badRequest(`${name} must be a whole number, ${least} or more`);
  return value;
}
