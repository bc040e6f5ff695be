// Tells where a link or a form leads, so that a slow server or a new window is not mistaken for a click without effect.
import { later } from "../core/clock";
import {
  defaultView,
  DOCUMENT,
  getAttribute,
  localName,
  nodeType,
  ownerDocument,
  queryAll,
  type Root,
} from "../core/dom";
import { downloadName } from "../hooks/windows";
import { listen, type Stop } from "../live/watcher";

export interface Departure {
  /** The document that is about to be replaced. */
  leaving?: Document;
  opened?: string;
  download?: string;
}

function targetName(el: Element, doc: Document, submitter?: Element | null): string {
  const base = queryAll(doc, "base[target]")[0];
  const own = (submitter && getAttribute(submitter, "formtarget")) ?? getAttribute(el, "target");
  return own ?? (base ? getAttribute(base, "target")! : "");
}

/** The document that a link's or a form's target names: null for a frame that can't be read, undefined for a new window. */
function documentNamed(name: string, doc: Document): Document | null | undefined {
  if (/^(_self)?$/i.test(name) || name === defaultView(doc)?.name) return doc;
  if (/^_(top|parent)$/i.test(name)) return document;
  const frames = [...queryAll<HTMLIFrameElement>(document, "iframe,frame")];
  return frames.find((frame) => frame.name === name)?.contentDocument;
}

function departureBy(event: Event, path: Element[], doc: Document): Departure {
  const isClick = event.type === "click";
  const el = path.find((at) => at.nodeType && (isClick ? /^a(rea)?$/ : /^form$/).test(at.localName && localName(at)));
  if (!el || event.defaultPrevented || getAttribute(el, "method") === "dialog") return {};
  const link = el as HTMLAnchorElement;
  // A form's fields may hold secrets, so its address goes without them.
  const url = isClick ? "" + link.href : new URL(getAttribute(el, "action") || "", doc.baseURI).href;
  // The attribute counts only for the page's own origin.
  const isOwn = /^(blob|data):/.test(url) || link.origin === location.origin;
  if (isClick && getAttribute(el, "download") !== null && isOwn) return { download: downloadName(link) };
  if (!/^(https?|file|blob):/.test(url) && !url.startsWith(location.protocol + "//")) return {};
  const goal = documentNamed(targetName(el, doc, (event as SubmitEvent).submitter), doc);
  if (goal === undefined) return { opened: url };
  const inPage = isClick && url.includes("#") && url.split("#")[0] === goal?.URL.split("#")[0];
  return goal && !inPage ? { leaving: goal } : {};
}

export class Leaving {
  private stops: Stop[] = [];
  private undecided: (() => Departure)[] = [];

  constructor(
    roots: Root[],
    private hear: (departure: Departure) => void,
  ) {
    for (const root of roots) this.watch(root);
  }

  /** For a later task than the event's, when its handlers have had their say. A host's poll can come before any timer. */
  decide(): void {
    for (const departure of this.undecided.splice(0).map((find) => find()))
      if (Object.keys(departure).length) this.hear(departure);
  }

  stop(): void {
    for (const stop of this.stops.splice(0)) stop();
  }

  private watch(root: Root): void {
    const doc = ownerDocument(root) || (root as Document);
    // The window's listeners can't see into a closed shadow root.
    const view = nodeType(root) === DOCUMENT ? defaultView(doc) : (root as ShadowRoot).mode === "closed" && root;
    if (!view) return;
    // iOS has no beforeunload, so links and forms are watched too.
    const onEvent = (event: Event): void => {
      if (event.type === "beforeunload") return this.hear({ leaving: doc });
      const path = event.composedPath() as Element[];
      this.undecided.push(() => departureBy(event, path, doc));
      later(() => this.decide());
    };
    this.stops.push(listen(view, "beforeunload click submit", onEvent));
  }
}
