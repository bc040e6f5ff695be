// Tells that a navigation has begun, so that a slow server is not mistaken for a click without effect.
import { defaultView, DOCUMENT, getAttribute, localName, nodeType, type Root } from "../core/dom";
import { listen, type Stop } from "../live/watcher";

/** Whether the default action of a click or a submit replaces this document. */
function navigates(event: Event, path: Element[], doc: Document): boolean {
  const isClick = event.type === "click";
  const el = path.find((at) => at.nodeType && (isClick ? /^a(rea)?$/ : /^form$/).test(at.localName && localName(at)));
  if (!el || event.defaultPrevented || !/^(_self)?$/.test(getAttribute(el, "target") || "")) return false;
  if (!isClick) return getAttribute(el, "method") !== "dialog";
  const [address, fragment] = ("" + (el as HTMLAnchorElement).href).split("#");
  const inPage = fragment !== undefined && address === doc.URL.split("#")[0];
  return /^(https?|file):/.test(address) && !inPage && getAttribute(el, "download") === null;
}

export function watchLeaving(root: Root, onLeaving: (doc: Document) => void): Stop {
  const doc = root as Document;
  const view = nodeType(root) === DOCUMENT && defaultView(doc);
  if (!view) return () => {};
  // iOS has no beforeunload, so links and forms are watched too. Their handlers have had their say by the next task.
  return listen(view, "beforeunload click submit", (event) => {
    const path = event.composedPath() as Element[];
    if (event.type[0] === "b") onLeaving(doc);
    else setTimeout(() => navigates(event, path, doc) && onLeaving(doc));
  });
}
