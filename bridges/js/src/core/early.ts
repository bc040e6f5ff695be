// The runtime's view of what the early script has seen: at first hand or, from an isolated world, in a mirror.
import { type Activity, CHANNEL, type Early, globalOf, type Listening } from "../early/state";

type Findings = Pick<Early, "listening" | "closedRoots">;

/** `mattered` tells whether a finding has changed what was read. */
export const early: { findings?: Findings; mattered: boolean } = { findings: undefined, mattered: false };

/** The answers are the page's word, as untrusted as its text. */
function ask(question: string, hear: (answer: unknown) => void): void {
  const listener = (event: Event): void => hear(JSON.parse((event as CustomEvent).detail));
  addEventListener(CHANNEL + "!", listener, true);
  dispatchEvent(new CustomEvent(CHANNEL, { detail: question }));
  removeEventListener(CHANNEL + "!", listener, true);
}

class Mirror implements Findings {
  closedRoots?: WeakMap<Node, ShadowRoot> = undefined;
  /** Below 0 until the early script has answered. */
  version = -1;
  private levels = new WeakMap<Node, Listening>();

  listening(el: Element): Listening | undefined {
    return this.levels.get(el);
  }

  /** See early/mirror.ts. */
  update(): this {
    const mailbox = new MouseEvent(CHANNEL);
    dispatchEvent(mailbox);
    ask("" + this.version, (answer) => {
      const node = mailbox.relatedTarget as Node;
      if (typeof answer === "number") this.levels.set(node, answer as Listening);
      else if (answer !== "root") this.version = +(answer as Mirror).version;
      else if (node instanceof ShadowRoot) (this.closedRoots ||= new WeakMap()).set(node.host, node);
    });
    return this;
  }
}

let mirror: Mirror | undefined;
let isAbsent = false;
let isIgnored = false;

function mirrored(): Mirror | undefined {
  if (isAbsent) return undefined;
  try {
    isAbsent = !((mirror ||= new Mirror()).update().version >= 0);
  } catch {
    // Only in the page's own world can built-ins be broken, and there the early script would have been found.
    isAbsent = true;
  }
  return isAbsent ? undefined : mirror;
}

/** Comes before each look at the page. */
export function updateFindings(): void {
  early.findings = isIgnored ? undefined : globalOf(window)!.early || mirrored();
}

export function withoutFindings<T>(read: () => T): T {
  isIgnored = true;
  try {
    return read();
  } finally {
    isIgnored = false;
    updateFindings();
  }
}

/** Gives nothing in a page without the early script. */
export function activity(): Activity | undefined {
  let found: Activity | undefined = globalOf(window)!.early;
  if (!found && mirrored()) ask("activity", (answer) => (found = answer as Activity));
  return found && Array.isArray(found.logs) && Array.isArray(found.flights) ? found : undefined;
}
