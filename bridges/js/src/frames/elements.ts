// The elements that hold frames of other origins.
import { frameDocument, localName, queryAll, type Root, shadowRoot } from "../core/dom";
import { placeOf } from "./places";

export function foreignFramesIn(root: Root, found: Element[] = []): Element[] {
  for (const el of queryAll(root, "*")) {
    const inner = shadowRoot(el) || frameDocument(el);
    if (inner) foreignFramesIn(inner, found);
    else if (/^i?frame$/.test(localName(el))) found.push(el);
  }
  return found;
}

function placeByElement(el: Element): string {
  const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(el);
  const width = el.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  const height = el.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
  return placeOf((el as HTMLIFrameElement).contentWindow!, width, height);
}

/** It is empty where two frames have the same, or one's content could go under the other's element. */
export function placeOfFrame(el: Element): string {
  const place = placeByElement(el);
  const isSame = (other: Element): boolean => other !== el && placeByElement(other) === place;
  return /x/.test(place) && foreignFramesIn(document).some(isSame) ? "" : place;
}
