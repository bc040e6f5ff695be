// For a runtime in an isolated world: this runs in the page's world, and serves its hooks over DOM events.
// It may run as an inline handler, where a bare `dispatchEvent` would be the element's.
import { stringify } from "../core/json";
import "../core/global";
import { CHANNEL, type Command, run } from "../hooks/commands";

let isServing = false;

function serve(event: Event): void {
  event.stopImmediatePropagation();
  const [, command, argument] = /^(\w*) ?([^]*)$/.exec((event as CustomEvent).detail)!;
  const answer = command === "ping" ? true : run(command as Command, argument);
  if (answer !== undefined) window.dispatchEvent(new CustomEvent(CHANNEL + "!", { detail: stringify(answer) }));
}

export function main(): string {
  if (!isServing) window.addEventListener(CHANNEL, serve, true);
  isServing = true;
  return '{"v":1,"ok":true,"result":{}}';
}
