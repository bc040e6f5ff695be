// Notices that a tap is about to open a file chooser, and for which input.
import { later } from "../core/clock";
import { DOCUMENT, defaultView, nodeType, type Root } from "../core/dom";
import { CHOOSER } from "../hooks/windows";
import { listen, type Stop } from "../live/watcher";

const isFileInput = (el?: EventTarget | null): el is HTMLInputElement =>
  !!el && (el as Element).localName === "input" && (el as HTMLInputElement).type === "file";

export class Chooser {
  /** The files come from the caller, so the browser is to show no chooser of its own. */
  isTakenOver = false;
  private asked?: { input: HTMLInputElement; click?: Event };
  private stops: Stop[] = [];

  constructor(roots: Root[]) {
    for (const root of roots) {
      // From outside a closed shadow root, a click on its input looks like one on its host.
      const view = nodeType(root) === DOCUMENT && defaultView(root as Document);
      this.stops.push(listen(view || root, "click", (event) => this.onClick(event)));
      if (view) this.stops.push(listen(view, CHOOSER, (event) => this.onHook(event as MouseEvent)));
    }
  }

  /** The input, unless the page cancelled its click. */
  get input(): HTMLInputElement | undefined {
    return this.asked?.click?.defaultPrevented ? undefined : this.asked?.input;
  }

  stop(): void {
    for (const stop of this.stops.splice(0)) stop();
  }

  /** The hooks tell of an input that is not in the page, or that is asked to `showPicker`. */
  private onHook(event: MouseEvent): void {
    const input = event.relatedTarget;
    if (!isFileInput(input) || input.disabled) return;
    if (!event.cancelable) this.stops.push(listen(input, "click", (click) => this.onClick(click)));
    else {
      this.asked = { input };
      if (this.isTakenOver) event.preventDefault();
    }
  }

  private onClick(click: Event): void {
    const path = click.composedPath();
    const input = path[0];
    if (!isFileInput(input) || this.asked?.click === click) return;
    this.asked = { input, click };
    if (!this.isTakenOver) return;
    // The page's listeners have their say first, so the click is cancelled where it ends.
    const atEnd = (event: Event): void => {
      const isLast = event.cancelBubble || !event.bubbles || event.currentTarget === path[path.length - 1];
      if (event !== click || !isLast) return;
      leave();
      if (click.defaultPrevented) return;
      click.preventDefault();
      this.asked = { input };
    };
    // At once, or the early script would take these listeners for the page's.
    const leave = (): void => path.forEach((at) => removeEventListener.call(at, "click", atEnd));
    for (const at of path) addEventListener.call(at, "click", atEnd);
    later(leave);
  }
}
