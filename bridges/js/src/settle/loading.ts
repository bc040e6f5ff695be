// The requests that a page has in flight by itself, for an action that only waits. It takes the early script to see them.
import { activity } from "../core/early";
import { excerpt } from "../secrets/scrub";

/** Older requests are held open on purpose, and later ones are polls: waiting for either would never end. */
const MAX_AGE_MS = 5000;
const MAX_LATENESS_MS = 1000;
/** Time to read an answer's body, and to show it. */
const AFTERMATH_MS = 100;

export class Loading {
  private since = Date.now();
  private seenAt = 0;

  labels(): string[] {
    const now = Date.now();
    const flights = (activity()?.flights || []).filter(
      (flight) => flight && now - flight.startedAt < MAX_AGE_MS && flight.startedAt < this.since + MAX_LATENESS_MS,
    );
    if (flights.length) this.seenAt = now;
    return flights.map(({ label }) => "request: " + excerpt("" + label, 120));
  }

  goesOn(): boolean {
    return this.labels().length > 0 || Date.now() - this.seenAt < AFTERMATH_MS;
  }
}
