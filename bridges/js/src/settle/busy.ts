// A spinner says that work goes on, also where no hook can see that work.
import { look } from "../act/target";
import type { Root } from "../core/dom";
import type { Item } from "../read/item";
import { isOffscreen } from "../read/layout";
import { isTransparent } from "../read/opacity";
import { search } from "../read/searches";

const BUSY = "[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])";

export const isOnScreen = (item: Item): boolean =>
  !item.unrendered && !item.invisible && !isOffscreen(item) && !isTransparent(item);

export function busyIndicators(roots: Root[]): Item[] {
  const found: Element[] = [];
  for (const root of roots) for (const el of search(root, BUSY)) found.push(el);
  if (!found.length) return [];
  const reading = look();
  return found.map((el) => reading.itemOf(el)).filter(isOnScreen);
}
