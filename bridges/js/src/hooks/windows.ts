// Notices the windows, downloads and file choosers that a script starts.
// Those of elements in the page are noticed by settle/leaving.ts and settle/chooser.ts.
import type { Patch } from "./patch";
import type { Tracker } from "./tracker";

/** The type of the event on `window` whose `relatedTarget` is an input that may open a chooser. */
export const CHOOSER = "axbridge:chooser";

export function downloadName(link: HTMLAnchorElement): string {
  return link.download || (/^(blob|data):/.test(link.href) ? "" : link.pathname.split("/").pop()) || "download";
}

export function hookWindows(tracker: Tracker, view: Window, patch: Patch): void {
  const { progress } = tracker;
  patch("open", (proceed, [address, , features]) => {
    const opened = proceed();
    if (!tracker.follows() || tracker.windows.includes(opened)) return opened;
    const link = view.document.createElementNS("http://www.w3.org/1999/xhtml", "a") as HTMLAnchorElement;
    link.href = (typeof address === "string" ? address : address?.href) || "about:blank";
    // With noopener there is never a handle.
    if (opened || /noopener|noreferrer/.test(typeof features === "string" ? features : "")) progress.opened = link.href;
    else progress.blocked = link.href;
    return opened;
  });

  // The events of a link that is not in the page reach no listener of ours.
  const noteLoose = (link: HTMLAnchorElement): void => {
    if (link.localName !== "a" || link.isConnected || !link.href || !tracker.follows()) return;
    if (link.hasAttribute("download")) progress.download = downloadName(link);
    else if (link.target === "_blank") progress.opened = link.href;
  };
  const isLooseInput = (el?: Element): boolean => el?.isConnected === false && el.localName === "input";
  /** Tells whether the chooser is to open. A node reaches an isolated world only in an event. */
  const announce = (input: Element, cancelable = false): boolean =>
    tracker.stopped || view.dispatchEvent(new MouseEvent(CHOOSER, { relatedTarget: input, cancelable }));
  patch("HTMLInputElement.prototype.showPicker", (proceed, _, input) =>
    announce(input, true) ? proceed() : undefined,
  );
  patch("HTMLElement.prototype.click", (proceed, _, el) => {
    if (isLooseInput(el)) announce(el);
    proceed();
    noteLoose(el);
  });
  patch("EventTarget.prototype.dispatchEvent", (proceed, [event], target) => {
    if (isLooseInput(target) && event?.type === "click") announce(target);
    const stands = proceed();
    if (stands && target?.isConnected === false && event.type === "click") noteLoose(target);
    return stands;
  });
}
