// Hears real input in the page and its frames of the same origin, before the page's own listeners do.
import { frameDocument, nodeType, ELEMENT, queryAll, shadowRoot, elementAt, documentElement } from "../core/dom";
import { hookDialogs, hookWindows, noteHistory, onClick, onPageShow, onPopState } from "./browsing";
import { onWheel } from "./scrolling";
import { stash, tape } from "./tape";
import { onLift, onPointerCancel, onPointerDown, onPointerMove, onTouch } from "./touches";
import { onBeforeInput, onInput, onKeyDown, onKeyUp } from "./typing";

const HANDLERS: Record<string, (target: Element, event: never) => void> = {
  pointerdown: onPointerDown,
  pointermove: onPointerMove,
  pointercancel: onPointerCancel,
  pointerup: onLift,
  touchstart: onTouch,
  touchmove: onTouch,
  touchend: onLift,
  touchcancel: onLift,
  dragend: onLift,
  click: onClick,
  wheel: onWheel,
  keydown: onKeyDown,
  keyup: onKeyUp,
  beforeinput: onBeforeInput,
  input: onInput,
  popstate: onPopState,
  pageshow: onPageShow,
  pagehide: stash,
};

let heard = new WeakMap<Document, true>();
const undo: (() => void)[] = [];

/** An event's path stops at a closed shadow root, which the early script may have seen. */
function targetOf(event: Event): Element {
  const [first] = event.composedPath() as Element[];
  let el = first && "nodeType" in first && nodeType(first) === ELEMENT ? first : documentElement(document);
  const { clientX, clientY } = event as PointerEvent;
  for (let root; !el.shadowRoot && (root = shadowRoot(el));) {
    const inner = clientX === undefined ? root.activeElement : elementAt(root, clientX, clientY);
    if (!inner || !root.contains(inner)) break;
    el = inner;
  }
  return el;
}

function hear(event: Event): void {
  if (!event.isTrusted || (tape.isPaused && event.type !== "pagehide")) return;
  try {
    HANDLERS[event.type](targetOf(event), event as never);
  } catch {
    // The page must behave the same while it is recorded, so its error handlers hear nothing of ours.
  }
}

/** It is safe to repeat, and finds the frames that have come since. */
export function listen(doc = document): void {
  const view = doc.defaultView;
  if (view && !heard.has(doc)) {
    heard.set(doc, true);
    hookDialogs(view, undo);
    hookWindows(view, undo);
    const on = (target: EventTarget, type: string, listener: EventListener, passive = true): void => {
      target.addEventListener(type, listener, { capture: true, passive });
      undo.push(() => target.removeEventListener(type, listener, true));
    };
    // Under a passive listener, a wheel has already scrolled by the time that its event comes.
    for (const type of Object.keys(HANDLERS)) on(view, type, hear, type !== "wheel");
    on(doc, "load", ({ target }) => frameDocument(target as Element) && listen());
  }
  noteHistory();
  for (const frame of queryAll(doc, "iframe,frame")) {
    const inner = frameDocument(frame);
    if (inner) listen(inner);
  }
}

export function stopListening(): void {
  for (const step of undo.splice(0)) step();
  heard = new WeakMap();
}
