// Pointer capture. An engine knows only real pointers, so while one of ours is down, we answer for it.
import { isInPage } from "../core/dom";

/** The element that each pressed pointer is to be captured by, under the pointer's id. */
const captors: Record<number, Element | undefined> = Object.create(null);

const ANSWERS: Record<string, (el: Element, id: number) => unknown> = {
  setPointerCapture: (el, id) => void (captors[id] = el),
  releasePointerCapture: (el, id) => void (captors[id] === el && (captors[id] = undefined)),
  hasPointerCapture: (el, id) => captors[id] === el,
};

const restores: (() => void)[] = [];

function standInFor(prototype: Record<string, () => unknown>, name: string): void {
  const original = prototype[name];
  if (!original) return;
  const proxy = new Proxy(original, {
    apply: (method, el, args) => (args[0] in captors ? ANSWERS[name](el, args[0]) : Reflect.apply(method, el, args)),
  });
  Reflect.set(prototype, name, proxy);
  restores.push(() => prototype[name] === proxy && Reflect.set(prototype, name, original));
}

export function startCapturing(id: number, view: typeof window, implicitCaptor?: Element): void {
  if (!restores.length) for (const name of Object.keys(ANSWERS)) standInFor(view.Element.prototype as never, name);
  captors[id] = implicitCaptor;
}

export function captorOf(id: number): Element | undefined {
  const el = captors[id];
  return el && isInPage(el) ? el : undefined;
}

export function stopCapturing(id: number): void {
  delete captors[id];
  if (!Object.keys(captors).length) for (const restore of restores.splice(0)) restore();
}
