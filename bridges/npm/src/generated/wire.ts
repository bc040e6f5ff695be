// Generated from protocol/ by `make generate`. Do not edit.

export const WIRE_VERSION = 1;
export const MAX_NODE_DEPTH = 64;
export const MAX_REPLY_LENGTH = 4194304;
export const LONG_REPLY = "the reply is longer than 4194304 characters. Read the page in parts: set maxChars, and pass each snapshot's nextCursor as the next one's cursor. Or set root to read one part.";
export const MAX_UPLOAD_BYTES = 10485760;
export const MAX_UPLOAD_FILES = 100;
export const FIRST_POLLS_MS = [20, 5, 5, 5, 5, 10, 20];
export const LIMIT_MS = 2000;
export const EFFECTS = ["changed", "navigated", "none_observed"];

export const ERROR_CODES = [
  "bad_request", // An unknown option, or a bad value.
  "limit", // The input or the reply is past a limit of size or depth.
  "not_installed", // The document has no runtime.
  "not_found", // Nothing matches.
  "ambiguous", // More than one element matches.
  "stale_ref", // The element or its document has gone.
  "changed", // The element now stands for something else.
  "covered", // A finger could not reach the element.
  "disabled", // The element is disabled.
  "readonly", // The element is read-only.
  "not_editable", // The element doesn't take that action.
  "no_such_option", // The element has no such option.
  "mismatch", // The element holds something other than what was asked for.
  "no_effect", // The page left the element as it was.
  "unsupported", // This host or this page can't do that.
  "internal", // The runtime failed. This is a bug in axbridge.
  "timeout", // The page did not answer in time.
  "navigated", // The page navigated before it replied.
  "no_reply", // The reply is missing or malformed.
  "dialog_open", // An alert, a confirm or a prompt blocks the page.
  "origin_denied", // The page's origin is not allowed.
  "gone", // The page, its browser or the bridge has ended.
  "declined", // The app's owner or user did not allow the action.
  "load_failed", // The page that an action led to did not load.
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** The type of each key of each message. */
export const SHAPES: Record<string, { fields: Record<string, string>; required: string[] }> = {
  Error: {
    fields: {
      code: "string",
      message: "string",
      dispatched: "string",
    },
    required: ["code", "message"],
  },
  Node: {
    fields: {
      role: "string",
      name: "string",
      description: "string",
      hint: "string",
      ref: "string",
      tag: "string",
      interactive: "boolean",
      focusable: "boolean",
      value: "string",
      placeholder: "string",
      url: "string",
      inputType: "string",
      state: "State",
      bounds: "Bounds",
      shape: "string",
      color: "string",
      background: "string",
      selector: "string",
      xpath: "string",
      attributes: "map",
      wci: "map",
      unavailable: "string",
      origin: "string",
      cut: "integer",
      nameHash: "integer",
      children: "Node[]",
    },
    required: ["role"],
  },
  State: {
    fields: {
      checked: "tristate",
      pressed: "tristate",
      selected: "boolean",
      expanded: "boolean",
      collapsed: "boolean",
      disabled: "boolean",
      readonly: "boolean",
      required: "boolean",
      invalid: "boolean",
      focused: "boolean",
      busy: "boolean",
      modal: "boolean",
      multiselectable: "boolean",
      filled: "boolean",
      offscreen: "boolean",
      scrollable: "boolean",
      swipeable: "boolean",
      clipped: "boolean",
      hidden: "boolean",
      current: "word",
      haspopup: "word",
      live: "string",
      sort: "string",
      orientation: "string",
      level: "integer",
      column: "integer",
      colspan: "integer",
      rowspan: "integer",
      valuemin: "number",
      valuemax: "number",
    },
    required: [],
  },
  Bounds: {
    fields: {
      x: "number",
      y: "number",
      width: "number",
      height: "number",
    },
    required: ["x", "y", "width", "height"],
  },
  Point: {
    fields: {
      x: "number",
      y: "number",
    },
    required: ["x", "y"],
  },
  ScrollPosition: {
    fields: {
      x: "number",
      y: "number",
      maxX: "number",
      maxY: "number",
    },
    required: ["x", "y", "maxX", "maxY"],
  },
  Viewport: {
    fields: {
      width: "number",
      height: "number",
      scrollX: "number",
      scrollY: "number",
      pageWidth: "number",
      pageHeight: "number",
    },
    required: [],
  },
  Counts: {
    fields: {
      nodes: "integer",
      interactive: "integer",
    },
    required: [],
  },
  Cut: {
    fields: {
      nodes: "integer",
      texts: "integer",
      flattened: "integer",
      summarized: "integer",
    },
    required: [],
  },
  Installed: {
    fields: {
      url: "string",
      documentId: "string",
      nextRef: "integer",
    },
    required: ["documentId", "nextRef"],
  },
  Snapshot: {
    fields: {
      url: "string",
      title: "string",
      documentId: "string",
      nextRef: "integer",
      mode: "string",
      viewport: "Viewport",
      counts: "Counts",
      tree: "Node",
      plainTree: "Node",
      text: "string",
      cut: "Cut",
      nextCursor: "string",
      observerId: "id",
      seq: "integer",
    },
    required: [],
  },
  Change: {
    fields: {
      op: "string",
      path: "integer[]",
      node: "Node",
    },
    required: ["op", "path", "node"],
  },
  Started: {
    fields: {
      id: "id",
      secret: "boolean",
      point: "Point",
      visualViewport: "Bounds",
    },
    required: ["id"],
  },
  OutcomeCut: {
    fields: {
      changes: "integer",
    },
    required: [],
  },
  Outcome: {
    fields: {
      done: "boolean",
      effect: "string",
      url: "string",
      node: "Node",
      changes: "Change[]",
      text: "string",
      point: "Point",
      scroll: "ScrollPosition",
      reformatted: "boolean",
      defaultAction: "string",
      quiet: "boolean",
      cut: "OutcomeCut",
      pending: "string[]",
      passed: "string[]",
      opened: "string",
      download: "string",
      errors: "string[]",
      closed: "boolean",
      unrelated: "integer",
      tapNow: "boolean",
      ready: "boolean",
      visualViewport: "Bounds",
      reply: "ToolReply",
    },
    required: ["done"],
  },
  Masks: {
    fields: {
      width: "number",
      boxes: "Bounds[]",
      texts: "ShownText[]",
      marks: "Bounds[]",
    },
    required: ["width", "boxes", "texts"],
  },
  ShownText: {
    fields: {
      text: "text",
      boxes: "Bounds[]",
    },
    required: ["text", "boxes"],
  },
  Found: {
    fields: {
      count: "integer",
      nodes: "Node[]",
      text: "string",
    },
    required: ["count"],
  },
  Grounding: {
    fields: {
      text: "string",
      nodes: "Node[]",
      leftOut: "integer",
    },
    required: ["text", "nodes", "leftOut"],
  },
  PageContent: {
    fields: {
      text: "string",
      title: "string",
      leftOut: "integer",
      nextCursor: "string",
    },
    required: ["text", "leftOut"],
  },
  Located: {
    fields: {
      count: "integer",
      nodes: "Node[]",
      texts: "string[]",
      reached: "integer",
      nearest: "string[]",
    },
    required: ["count", "nodes", "texts", "reached", "nearest"],
  },
  LocatorStep: {
    fields: {
      role: "string",
      name: "string",
      text: "string",
      testId: "string",
      index: "integer",
    },
    required: [],
  },
  BestLocator: {
    fields: {
      steps: "LocatorStep[]",
      ref: "string",
    },
    required: ["steps", "ref"],
  },
  Picked: {
    fields: {
      steps: "LocatorStep[]",
      bounds: "Bounds",
      byPoint: "boolean",
    },
    required: ["steps", "bounds", "byPoint"],
  },
  RecordedStep: {
    fields: {
      id: "string",
      time: "number",
      url: "string",
      method: "string",
      steps: "LocatorStep[]",
      text: "string",
      secret: "string",
      names: "string[]",
      isOn: "boolean",
      x: "number",
      y: "number",
      amount: "number",
      loads: "boolean",
    },
    required: ["id", "time", "url", "method"],
  },
  Recorded: {
    fields: {
      steps: "RecordedStep[]",
      receipt: "string",
    },
    required: ["steps", "receipt"],
  },
  Logs: {
    fields: {
      logs: "string[]",
    },
    required: ["logs"],
  },
  Spinners: {
    fields: {
      count: "integer",
    },
    required: ["count"],
  },
  Message: {
    fields: {
      observerId: "id",
      seq: "integer",
      mutationCount: "integer",
      changedAt: "number",
      url: "string",
      changes: "Change[]",
      text: "string",
      pageText: "string",
      frames: "Slot[]",
      overflow: "boolean",
    },
    required: ["observerId", "seq"],
  },
  Polled: {
    fields: {
      observerId: "id",
      seq: "integer",
      messages: "Message[]",
      snapshot: "Snapshot",
    },
    required: ["observerId", "seq"],
  },
  Slot: {
    fields: {
      ref: "string",
      refPrefix: "string",
      placement: "string",
      route: "string[]",
      place: "string",
      line: "string",
      path: "integer[]",
      isTarget: "boolean",
    },
    required: ["ref", "refPrefix", "placement"],
  },
  Spent: {
    fields: {
      maxChars: "integer",
      maxNodes: "integer",
      maxTokens: "integer",
    },
    required: [],
  },
  Frames: {
    fields: {
      frames: "Slot[]",
      place: "string",
      spent: "Spent",
    },
    required: ["frames"],
  },
  ToolReply: {
    fields: {
      head: "string",
      page: "string",
      note: "string",
      failed: "boolean",
      surprise: "string",
    },
    required: ["head"],
  },
  ToolResult: {
    fields: {
      reply: "ToolReply",
      isUnanimous: "boolean",
      id: "id",
    },
    required: [],
  },
};
