// Generated from protocol/ by `make generate`. Do not edit.

export interface SnapshotOptions {
  /** How much of the page to keep. The default is "compact". */
  mode?: "full" | "compact" | "interactive";
  /** A JSON tree, or lines of text for a model. The default is "json". */
  format?: "json" | "text";
  /** Give each node's box. The default is false. */
  includeBounds?: boolean;
  /** Give colours, the shapes of an SVG, and icons. The default is false. */
  includeAppearance?: boolean;
  /** Give each plain text's box. The default is false. */
  includeTextBounds?: boolean;
  /** Give id, href, type, role, alt, title, aria-* and data-*. The default is false. */
  includeAttributes?: boolean;
  /** Give each node's CSS selector and XPath. The default is false. */
  includeSelectors?: boolean;
  /** Keep hidden elements, marked hidden. The default is false. */
  includeHidden?: boolean;
  /** Show link targets in the text format. The default is false. */
  includeUrls?: boolean;
  /** Keep plain text. The default is true. */
  includeTextNodes?: boolean;
  /** List the options of each select. The default is true. */
  includeSelectOptions?: boolean;
  /** Drop custom elements that only wrap others. The default is true. */
  pruneCustomElementWrappers?: boolean;
  /** Drop what looks like advertising. The default is false. */
  excludeLikelyAds?: boolean;
  /** Drop menus, sidebars and footers. The default is false. */
  excludeLikelyBoilerplate?: boolean;
  /** Keep only what is on the screen. The default is false. */
  viewportOnly?: boolean;
  /** Shorten longer strings; 0 means no limit. The default is 240. */
  maxTextLength?: number;
  /** The most characters of text or JSON. */
  maxChars?: number;
  /** The most nodes in one reply. The default is 100000. */
  maxNodes?: number;
  /** Read only this element: a selector or a ref. */
  root?: string;
  /** Read on from the nextCursor of a reply that a budget cut. */
  cursor?: string;
  /** The lowest number for a new ref. The default is 1. */
  firstRef?: number;
  /** A selector for more elements to treat as secret. */
  redact?: readonly string[];
  /** A selector for fields to show although they look secret. */
  reveal?: readonly string[];
}

export interface ObserveOptions extends SnapshotOptions {
  /** An observer reports once the page has been quiet this long. The default is 50. */
  debounceMs?: number;
  /** An observer reports after this long even on a busy page. The default is 500. */
  maxWaitMs?: number;
}

export interface ObserverScriptOptions extends ObserveOptions {
  /** The observer's name on window. The default is "__AX_LITE_OBSERVER__". */
  globalName?: string;
  /** Where the observer pushes its changes. */
  channel?: "port" | "webkit" | "react-native" | "flutter";
  /** The name of the port's message, the handler or the channel. */
  channelName?: string;
}

export interface SettleOptions {
  /** If given, no outcome comes before this much quiet. The default is 200. */
  quietMs?: number;
  /** The longest wait for a page to settle. The default is 2000. */
  limitMs?: number;
}
