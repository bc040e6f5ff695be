// What only the host sees of an action: a new window, a download, a failed load, or a navigation that will not come.

/** The news of a download may follow the end of a load. */
const STAY_AFTER_MS = 250;
const LATEST_ECHO_MS = 5000;

type Kind = "opened" | "download";

export class Sightings {
  /** Why the page that the action led to did not load. */
  loadFailure?: string;
  private seen: Partial<Record<Kind, string>> = {};
  private echoUntil = { opened: 0, download: 0 };
  private endedAt?: number;

  /** An action begins. */
  clear(): void {
    this.seen = {};
    this.endedAt = this.loadFailure = undefined;
  }

  see(kind: Kind, value: string): void {
    if (Date.now() >= this.echoUntil[kind]) this.seen[kind] = value;
    this.echoUntil[kind] = 0;
  }

  /** A page that still answers after a load has ended has stayed. */
  setLoading(isLoading: boolean): void {
    this.endedAt = isLoading ? undefined : Date.now();
  }

  toParams(): object {
    return { ...this.seen, stayed: this.endedAt && Date.now() - this.endedAt >= STAY_AFTER_MS };
  }

  /** The page often tells first. What the host then sees is not the next action's doing. */
  expectEchoes(outcome: Partial<Record<Kind, unknown>>): void {
    for (const kind of ["opened", "download"] as const)
      if (outcome[kind] && !this.seen[kind]) this.echoUntil[kind] = Date.now() + LATEST_ECHO_MS;
  }
}
