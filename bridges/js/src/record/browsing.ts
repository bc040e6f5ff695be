// What a person does with the browser's own controls: its dialogs, Back, Reload and the address bar.
import { patcher } from "../hooks/patch";
import { namesSecret, wordsOf } from "../secrets/words";
import { add, tape } from "./tape";

/** The page's own `history.back()` comes within this long of the tap that caused it. */
const CAUSED_MS = 1000;

/** They are heard while the host acts too, since only the page knows of every answer. */
export function hookDialogs(view: Window, undo: (() => void)[]): void {
  const patch = patcher(view, undo);
  for (const kind of ["alert", "confirm", "prompt"])
    patch(kind, (proceed, [message]) => {
      const answer = proceed();
      const text = typeof answer === "string" ? answer : undefined;
      const secret = text && namesSecret(wordsOf("" + message), false) ? "prompt" : undefined;
      add({ method: "handleDialog", isOn: answer !== false && answer !== null, text, secret });
      return answer;
    });
}

/** What is done in another window is not heard, so the test must say that something is missing. */
export function hookWindows(view: Window, undo: (() => void)[]): void {
  patcher(view, undo)("open", (proceed) => {
    const opened = proceed();
    if (opened && opened !== view && !tape.isPaused) add({ method: "opened" });
    return opened;
  });
}

export function onClick(target: Element): void {
  if (target.closest("a[href][target=_blank]")) add({ method: "opened" });
}

/** Tells how this document came. The host drops the step if the one before it explains that. */
export function noteArrival(): void {
  const { type } = performance.navigation;
  const isLinked = type === 0 && document.referrer.startsWith(location.origin + "/");
  if (isLinked || window !== top) return;
  const method = type === 2 ? "wentBack" : type === 0 && document.referrer ? "cameOver" : "loaded";
  add({ method }, performance.timing.navigationStart);
}

let length = history.length;

/** A link to a fragment gives this event too, but adds to the history. */
export function onPopState(): void {
  const isCaused = tape.last && tape.last.method !== "back" && Date.now() - tape.last.time < CAUSED_MS;
  if (history.length === length && !isCaused) add({ method: "back" });
  noteHistory();
}

export const noteHistory = (): number => (length = history.length);

export function onPageShow(_: Element, event: PageTransitionEvent): void {
  if (event.persisted && event.currentTarget === top) add({ method: "wentBack" });
}
