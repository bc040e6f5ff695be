import { styleFact } from "./facts";
import type { Item } from "./item";

const hasNoOpacity = styleFact((item) => item.style.opacity === "0");

/** True if it or an ancestor has no opacity at all, as a toast has before it fades in. */
export function isTransparent(item: Item): boolean {
  const unknown: Item[] = [];
  let at: Item | undefined = item;
  for (; at && at.transparent === undefined; at = at.parent) unknown.push(at);
  let transparent = !!at && at.transparent!;
  while (unknown.length) {
    const next = unknown.pop()!;
    next.transparent = transparent = transparent || (next.display !== "contents" && hasNoOpacity(next));
  }
  return transparent;
}
