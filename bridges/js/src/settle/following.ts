// The runtime's handle on the hooks, which are in its own world or, if that is isolated, in the page's.
import { clock } from "../core/clock";
import { invoke } from "../core/dom";
import { isWebKit } from "../core/engine";
import { joining } from "../frames/placement";
import { CHANNEL, type Command, run, type Run } from "../hooks/commands";
import { type Cause, keyOf, type Progress } from "../hooks/tracker";
import { listen } from "../live/watcher";

/** The bundle of entry/hooks.ts, which the build puts here. */
declare const HOOKS_SCRIPT: string;

const BLIND: Progress = { work: [], untracked: true, unseenAnswerAt: 0 };

/** The answer is the page's word, as untrusted as its text. */
function askPageWorld(command: Command | "ping", argument = ""): unknown {
  let answer: unknown;
  const stop = listen(window, CHANNEL + "!", (event) => (answer = (event as CustomEvent).detail));
  dispatchEvent(new CustomEvent(CHANNEL, { detail: `${command} ${argument}` }));
  stop();
  return typeof answer === "string" ? JSON.parse(answer) : undefined;
}

/** WebKit keeps this old function in its isolated worlds. Versions that give it to the page too only take the longer way. */
const mayBeIsolated = (): boolean => isWebKit() && "getMatchedCSSRules" in window;
let hasTriedHandler = false;

/** For a host that has not run the hooks' script. An inline handler runs in the page's world, unless a CSP forbids it. */
function installByHandler(): void {
  hasTriedHandler = true;
  try {
    const carrier = invoke(document, "createElement", "p");
    carrier.setAttribute("onclick", HOOKS_SCRIPT);
    carrier.click();
  } catch {
    // Trusted Types forbid it too.
  }
}

function connect(): Run | undefined {
  if (askPageWorld("ping")) return askPageWorld;
  if (!mayBeIsolated()) return run;
  if (!hasTriedHandler) installByHandler();
  return askPageWorld("ping") ? askPageWorld : undefined;
}

let latest: Following | undefined;

/** One action is followed at a time. Without hooks, every change may be the action's. */
export class Following {
  private run?: Run;

  start(): void {
    latest?.stop();
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    latest = this;
    const hooks = connect();
    if (hooks?.("start", joining.isOn ? "joins" : "")) this.run = hooks;
    clock.onOwnTimer = () => this.run?.("ownTimer");
  }

  stop(): void {
    this.run?.("stop");
    this.run = undefined;
  }

  /** The rest of this task is the action's. */
  enter(): void {
    this.run?.("enter");
  }

  /** The listeners of this event work for the action. */
  claim(event: Event): void {
    this.run?.("claim", keyOf(event));
  }

  open(ms: number): void {
    this.run?.("open", "" + ms);
  }

  cause(): Cause {
    return (this.run?.("cause") as Cause) || "maybe";
  }

  progress(): Progress {
    const progress = this.run?.("progress") as Progress | undefined;
    return progress && Array.isArray(progress.work) ? progress : BLIND;
  }
}
