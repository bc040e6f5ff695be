// The steps that have been heard in this document, and their way to the host.
import { stringify } from "../core/json";
import { session } from "../core/shared";
import type { Recorded, RecordedStep } from "../generated/messages";
import type { Scene } from "../locate/scene";
import { pageAddress } from "../secrets/scrub";
import type { SecretOptions } from "../secrets/secrecy";

export type Deed = Omit<RecordedStep, "id" | "time" | "url">;

const STASH = "axbridge-recording";

interface Tape {
  options: SecretOptions;
  /** While the host acts, and once it has stopped recording. */
  isPaused: boolean;
  /** Sends a step at once, where the host has given a way. Otherwise steps wait until it asks. */
  push?: (json: string) => void;
  last?: RecordedStep;
  /** Revises the last step by what the page has made of it. It runs again and again until the next step begins. */
  review?: () => void;
  /** The page as it was before the last step. */
  before?: Scene;
}

export const tape: Tape = { options: { redact: [], reveal: [] }, isPaused: true };

let waiting: RecordedStep[] = [];
let count = 0;
let offers = 0;
let offered: Recorded | undefined;

function send(step: RecordedStep): RecordedStep {
  if (tape.push) tape.push(stringify(step));
  else {
    const index = waiting.findIndex(({ id }) => id === step.id);
    waiting[index < 0 ? waiting.length : index] = step;
  }
  return step;
}

export function endReview(): void {
  tape.review?.();
  tape.review = undefined;
}

/** Adds a step while the review goes on. */
export function append(deed: Deed, time = Date.now()): RecordedStep {
  return (tape.last = send({ id: `${session().documentId}-${++count}`, time, url: pageAddress(), ...deed }));
}

export function add(deed: Deed, time = Date.now()): RecordedStep {
  endReview();
  return append(deed, time);
}

/** Puts another deed in a step's place, as when a tap turns out to be the start of typing. */
export function revise({ id, time, url }: RecordedStep, deed: Deed): RecordedStep {
  const step = { id, time, url, ...deed };
  if (tape.last?.id !== id) return send(step);
  return stringify(step) === stringify(tape.last) ? tape.last : (tape.last = send(step));
}

/** The steps stay, because a reply can be lost: a driver gives up on a script when a dialog opens, yet runs it later. */
export function offer(): Recorded {
  tape.review?.();
  return (offered = { steps: [...waiting], receipt: `${session().documentId}-${++offers}` });
}

/** Forgets the steps that have reached the host. */
export function acknowledge(receipts: string[]): void {
  const heard = offered && receipts.includes(offered.receipt) ? offered.steps : [];
  waiting = waiting.filter((step) => !heard.includes(step));
}

export function take(): RecordedStep[] {
  tape.review?.();
  offered = undefined;
  return waiting.splice(0);
}

/** A tap on a link ends the document before the host asks. The next one on this origin hands the step over. */
export function stash(): void {
  const steps = take().map((step) => (step.secret === undefined ? step : { ...step, text: undefined }));
  if (steps.length) sessionStorage.setItem(STASH, stringify(steps));
}

export function unstash(): void {
  const stashed = sessionStorage.getItem(STASH);
  sessionStorage.removeItem(STASH);
  if (stashed) waiting = [...JSON.parse(stashed), ...waiting];
}
