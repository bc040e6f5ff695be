# Options, by group. generator/model.py describes the keys of an option.
#
# `hosts: false` marks what the host libraries set by themselves. `live: true` marks what needs layout, so static
# extraction refuses it.

snapshot:
  mode: {type: string, choices: [full, compact, interactive], default: compact, doc: How much of the page to keep.}
  format: {type: string, choices: [json, text], default: json, doc: "A JSON tree, or lines of text for a model."}
  includeBounds: {type: boolean, default: false, live: true, doc: Give each node's box.}
  includeAppearance: {type: boolean, default: false, live: true, doc: "Give colours, the shapes of an SVG, and icons."}
  includeTextBounds: {type: boolean, default: false, live: true, doc: Give each plain text's box.}
  includeAttributes: {type: boolean, default: false, doc: "Give id, href, type, role, alt, title, aria-* and data-*."}
  includeSelectors: {type: boolean, default: false, doc: Give each node's CSS selector and XPath.}
  includeHidden: {type: boolean, default: false, doc: "Keep hidden elements, marked hidden."}
  includeUrls: {type: boolean, default: false, doc: Show link targets in the text format.}
  includeTextNodes: {type: boolean, default: true, doc: Keep plain text.}
  includeSelectOptions: {type: boolean, default: true, doc: List the options of each select.}
  pruneCustomElementWrappers: {type: boolean, default: true, doc: Drop custom elements that only wrap others.}
  excludeLikelyAds: {type: boolean, default: false, doc: Drop what looks like advertising.}
  excludeLikelyBoilerplate: {type: boolean, default: false, doc: "Drop menus, sidebars and footers."}
  viewportOnly: {type: boolean, default: false, live: true, doc: Keep only what is on the screen.}
  maxTextLength: {type: integer, minimum: 0, default: 240, doc: Shorten longer strings; 0 means no limit.}
  maxChars: {type: integer, minimum: 1, doc: The most characters of text or JSON.}
  maxNodes: {type: integer, minimum: 1, default: 100000, doc: The most nodes in one reply.}
  root: {type: string, doc: "Read only this element: a selector or a ref."}
  cursor: {type: string, doc: Read on from the nextCursor of a reply that a budget cut.}
  firstRef: {type: integer, minimum: 1, default: 1, hosts: false, doc: The lowest number for a new ref.}
  redact: {type: selector, list: true, doc: A selector for more elements to treat as secret.}
  reveal: {type: selector, list: true, doc: A selector for fields to show although they look secret.}

# Static extraction takes these besides the snapshot's.
static:
  pruneCollapsedSubtrees: {type: boolean, default: true, doc: Leave out regions that a collapsed control governs.}
  pruneLikelyClosedOverlays: {type: boolean, default: true, doc: "Leave out what looks like a closed modal, drawer or menu."}
  summarizeLargeSubtrees: {type: boolean, default: true, doc: Shorten very long runs of items or rows.}
  summarizeLikelyLinkFarms: {type: boolean, default: true, doc: Shorten long runs of bare links.}
  summarizeRepeatedSubtrees: {type: boolean, default: true, doc: Shorten runs of subtrees that say the same.}
  maxChildrenPerNode: {type: integer, minimum: 1, doc: "The most items or rows in a run: 80, or by the page's shape."}
  maxLinkFarmChildren: {type: integer, minimum: 1, doc: "The most bare links in a run: 24, or by the page's shape."}
  maxRepeatedSubtreeInstances: {type: integer, minimum: 1, default: 3, doc: The most copies of one subtree in a run.}

# An observer takes these besides the snapshot's.
observe:
  debounceMs: {type: integer, minimum: 0, default: 50, doc: "An observer reports once the page has been quiet this long."}
  maxWaitMs: {type: integer, minimum: 0, default: 500, doc: "An observer reports after this long even on a busy page."}

# The observer script takes these too. A host library chooses them by itself.
channel:
  globalName: {type: string, default: __AX_LITE_OBSERVER__, doc: The observer's name on window.}
  channel: {type: string, choices: [port, webkit, react-native, flutter], doc: Where the observer pushes its changes.}
  channelName: {type: string, doc: "The name of the port's message, the handler or the channel."}

# A view or a bridge takes these, and sends them with each action.
settle:
  quietMs: {type: integer, minimum: 0, default: 200, doc: "If given, no outcome comes before this much quiet."}
  limitMs: {type: integer, minimum: 0, default: 2000, doc: The longest wait for a page to settle.}
