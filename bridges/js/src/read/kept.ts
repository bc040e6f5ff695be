// The reading that is kept from one tree to the next, so that only what has changed is read again.
// Snapshots, outcomes, observers, waits and cursors all share it. docs/architecture.md has the design.
import { later } from "../core/clock";
import { documentElement, flatParent, invoke } from "../core/dom";
import { ALL_MUTATIONS } from "../live/watcher";
import { memory } from "../secrets/memory";
import type { SecretOptions } from "../secrets/secrecy";
import { Reading } from "./reading";
import { Refresh } from "./refresh";
import { keepSearches, releaseSearches } from "./searches";
import { styleState } from "./sheets";

/** The reading is let go after this long without use. With more items or unread mutations, the page is read anew. */
const IDLE_MS = 30000;
const MAX_ITEMS = 50000;
const MAX_RECORDS = 2000;

let kept: Keeper | undefined;

const areSame = (a?: unknown[], b?: unknown[]): boolean =>
  !!a && !!b && a.length === b.length && a.every((each, i) => each === b[i]);

/** Pages replace MutationObserver, and a stand-in may tell of changes late or never. */
function hearsMutations(): boolean {
  try {
    const probe: Text = invoke(document, "createTextNode", "");
    const observer = new MutationObserver(() => undefined);
    observer.observe(probe, ALL_MUTATIONS);
    probe.data = "?";
    return observer.takeRecords()[0].target === probe;
  } catch {
    return false;
  }
}

/** If one of these changes, any item may. Hints are made with the secret values of the time. */
function premisesOf({ secrecy }: Reading): unknown[] {
  const { fullscreenElement, designMode } = document;
  const page = [documentElement(document), fullscreenElement, designMode];
  return [...page, ...secrecy.redact, 0, ...secrecy.reveal, ...memory().values, ...secrecy.values()];
}

/** The focus and `aria-owns` change elements from afar. */
const restlessIn = ({ focus, ownedElements }: Reading): Element[] =>
  [focus, ...ownedElements.map(flatParent)].filter((el): el is Element => !!el);

class Keeper {
  reading: Reading;
  private records: MutationRecord[] = [];
  private observer = new MutationObserver((records) => this.note(records));
  private premises: unknown[];
  /** Not taken at the first read, which may be the only one. */
  styles?: unknown[];
  private timer = 0;

  constructor(secrets: SecretOptions, isPartial: boolean) {
    this.reading = new Reading(secrets, (root) => this.observer.observe(root, ALL_MUTATIONS));
    this.reading.secrecy.survey(isPartial);
    this.premises = premisesOf(this.reading);
    this.observer.observe(document, ALL_MUTATIONS);
    keepSearches();
  }

  private note(records: MutationRecord[]): void {
    if ((this.records = this.records.concat(records)).length > MAX_RECORDS) this.release();
  }

  /** Gives false if the page must be read anew. */
  refresh(secrets: SecretOptions, isPartial: boolean): boolean {
    const { reading, styles } = this;
    const top = reading.all[0]?.frame;
    if (!top || reading.all.length > MAX_ITEMS) return false;
    const { modal } = top;
    const wereRestless = restlessIn(reading);
    reading.renew(secrets);
    reading.secrecy.survey(isPartial);
    if (!areSame(this.premises, premisesOf(reading))) return false;
    top.renew();
    this.styles = styleState(reading.all.length);
    const records = this.records.splice(0).concat(this.observer.takeRecords());
    const refresh = new Refresh(reading, !areSame(styles, this.styles));
    return refresh.run(records, () => wereRestless.concat(restlessIn(reading))) && top.modal === modal;
  }

  /** True if there has been no mutation since the last refresh, and `look` has the same focus and secrets. */
  isUntouched(look: Reading): boolean {
    this.note(this.observer.takeRecords());
    look.secrecy.survey();
    const isSame = look.focus === this.reading.focus && areSame(this.premises, premisesOf(look));
    return kept === this && !this.records.length && isSame;
  }

  stayAwhile(): void {
    clearTimeout(this.timer);
    this.timer = later(() => this.release(), IDLE_MS);
  }

  release(): void {
    clearTimeout(this.timer);
    this.observer.disconnect();
    releaseSearches();
    this.records = [];
    this.reading.onShadow = undefined;
    kept = undefined;
  }
}

/** How many items the next read can start from. */
export const keptItems = (): number => (kept && kept.reading.all.length <= MAX_ITEMS ? kept.reading.all.length : 0);

/** The kept reading with no refresh, if nothing that gives a sign has happened to the page since its last. */
export function untouchedReading(look: Reading): Reading | undefined {
  if (!kept?.isUntouched(look)) return undefined;
  kept.stayAwhile();
  return kept.reading;
}

/** False if the style sheets show, at less cost than so many items' styles, that no style has changed. */
export const mayBeRestyled = (items: number): boolean => !areSame(kept?.styles, styleState(items));

/** The page as it is now. `isPartial` is for a walk that won't cover all of it. */
export function keptReading(secrets: SecretOptions, isPartial: boolean): Reading {
  let isCurrent = false;
  try {
    isCurrent = !!kept && kept.refresh(secrets, isPartial);
  } finally {
    // A refresh that throws leaves nothing behind either.
    if (!isCurrent) kept?.release();
  }
  if (!kept && !hearsMutations()) return new Reading(secrets);
  kept ||= new Keeper(secrets, isPartial);
  kept.stayAwhile();
  return kept.reading;
}
