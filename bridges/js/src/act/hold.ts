// A WebDriver dismisses a dialog that opens between two of its commands, but not one that opens during a script.
import { later } from "../core/clock";
import { latestAction } from "./action";

/** Keeps a reply back while an action sends its events, for at most `ms`. */
export function hold(reply: string, ms: number): string | Promise<string> {
  const act = latestAction();
  // A hidden page's timers may be paused, and then only the host's polls move the action on.
  if (!act?.isSending() || document.hidden) return reply;
  const held = new Promise<string>((resolve) => {
    act.onSent = () => resolve(reply);
    later(() => resolve(reply), ms);
  });
  // A driver that awaits no promise gives its own keys.
  return Object.assign(held, { reply });
}
