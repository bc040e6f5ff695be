// Generated from protocol/ by `make generate`. Do not edit.
import type { Rules, Target } from "../core/params";

/** What every method takes. */
export interface EveryCallParams {
  firstRef: number;
  documentId: string;
  caller: string;
  joins: boolean;
  placement: string;
}

export const EVERY_CALL: Rules<EveryCallParams> = {
  firstRef: { type: "integer", default: 1 },
  documentId: { type: "string", default: "" },
  caller: { type: "string", default: "" },
  joins: { type: "boolean", default: false },
  placement: { type: "string", default: "" },
};

/** What every action takes. */
export interface EveryActionParams {
  quietMs: number;
  limitMs: number;
  ref: Target;
  expect: object | null;
  expectTarget: object | null;
  mode: string;
  redact: string[];
  reveal: string[];
  maxChars: number;
  canTap: boolean;
}

export const EVERY_ACTION: Rules<EveryActionParams> = {
  quietMs: { type: "integer", default: 200 },
  limitMs: { type: "integer", default: 2000 },
  ref: { type: "target", default: "" },
  expect: { type: "object", default: null },
  expectTarget: { type: "object", default: null },
  mode: { type: "string", choices: ["full", "compact", "interactive"], default: "compact" },
  redact: { type: "string", list: true, default: [] },
  reveal: { type: "string", list: true, default: [] },
  maxChars: { type: "integer", default: 8000 },
  canTap: { type: "boolean", default: false },
};

/** Taps a node. */
export interface ClickParams extends EveryActionParams {
  ref: Target;
  native: boolean;
}

export const CLICK: Rules<ClickParams> = {
  ...EVERY_ACTION,
  ref: { type: "target", required: true, default: "" },
  native: { type: "boolean", default: false },
};

/** Taps a point, in CSS pixels of the top viewport. */
export interface ClickAtParams extends EveryActionParams {
  x: number;
  y: number;
  native: boolean;
}

export const CLICK_AT: Rules<ClickAtParams> = {
  ...EVERY_ACTION,
  x: { type: "number", required: true, default: 0 },
  y: { type: "number", required: true, default: 0 },
  native: { type: "boolean", default: false },
};

/** Replaces the content of a field or an editor, or sets a slider or a date. */
export interface FillParams extends EveryActionParams {
  ref: Target;
  text: string;
  origins: string[];
}

export const FILL: Rules<FillParams> = {
  ...EVERY_ACTION,
  ref: { type: "target", required: true, default: "" },
  text: { type: "string", required: true, default: "" },
  origins: { type: "string", list: true, default: [] },
};

/** Adds keystrokes to what a field or an editor holds. */
export interface TypeParams extends EveryActionParams {
  ref: Target;
  text: string;
  origins: string[];
}

export const TYPE: Rules<TypeParams> = {
  ...EVERY_ACTION,
  ref: { type: "target", required: true, default: "" },
  text: { type: "string", required: true, default: "" },
  origins: { type: "string", list: true, default: [] },
};

/** Chooses options by label or by value. */
export interface SelectParams extends EveryActionParams {
  ref: Target;
  options: string[];
}

export const SELECT: Rules<SelectParams> = {
  ...EVERY_ACTION,
  ref: { type: "target", required: true, default: "" },
  options: { type: "string", list: true, required: true, default: [] },
};

/** Sets a checkbox, a radio or a switch. */
export interface CheckParams extends EveryActionParams {
  ref: Target;
  checked: boolean;
}

export const CHECK: Rules<CheckParams> = {
  ...EVERY_ACTION,
  ref: { type: "target", required: true, default: "" },
  checked: { type: "boolean", default: true },
};

/** Presses a key such as `Enter` or `Shift+Tab` on a node or, with no node, on whatever has the focus. */
export interface PressParams extends EveryActionParams {
  ref: Target;
  key: string;
}

export const PRESS: Rules<PressParams> = {
  ...EVERY_ACTION,
  ref: { type: "target", default: "" },
  key: { type: "string", required: true, default: "" },
};

/** Scrolls the page or a box. With a node and no distance, brings the node into view. */
export interface ScrollParams extends EveryActionParams {
  ref: Target;
  dx: number;
  dy: number;
}

export const SCROLL: Rules<ScrollParams> = {
  ...EVERY_ACTION,
  ref: { type: "target", default: "" },
  dx: { type: "number", default: 0 },
  dy: { type: "number", default: 0 },
};

/** Moves the pointer onto a node. */
export interface HoverParams extends EveryActionParams {
  ref: Target;
}

export const HOVER: Rules<HoverParams> = {
  ...EVERY_ACTION,
  ref: { type: "target", required: true, default: "" },
};

/** Drags a node onto a target, or by a distance. */
export interface DragParams extends EveryActionParams {
  ref: Target;
  target: Target;
  dx: number;
  dy: number;
}

export const DRAG: Rules<DragParams> = {
  ...EVERY_ACTION,
  ref: { type: "target", required: true, default: "" },
  target: { type: "target", default: "" },
  dx: { type: "number", default: 0 },
  dy: { type: "number", default: 0 },
};

/** Holds a finger on a node. */
export interface LongPressParams extends EveryActionParams {
  ref: Target;
  durationMs: number;
}

export const LONG_PRESS: Rules<LongPressParams> = {
  ...EVERY_ACTION,
  ref: { type: "target", required: true, default: "" },
  durationMs: { type: "integer", default: 600 },
};

/** Taps a node twice. */
export interface DoubleClickParams extends EveryActionParams {
  ref: Target;
}

export const DOUBLE_CLICK: Rules<DoubleClickParams> = {
  ...EVERY_ACTION,
  ref: { type: "target", required: true, default: "" },
};

/** Makes a quick stroke on a node or, with no node, in the middle of the screen. */
export interface SwipeParams extends EveryActionParams {
  ref: Target;
  dx: number;
  dy: number;
}

export const SWIPE: Rules<SwipeParams> = {
  ...EVERY_ACTION,
  ref: { type: "target", default: "" },
  dx: { type: "number", default: 0 },
  dy: { type: "number", default: 0 },
};

/** Moves two fingers apart or together on a node. */
export interface PinchParams extends EveryActionParams {
  ref: Target;
  scale: number;
}

export const PINCH: Rules<PinchParams> = {
  ...EVERY_ACTION,
  ref: { type: "target", required: true, default: "" },
  scale: { type: "number", required: true, default: 0 },
};

/** Scrolls until a matching node exists and shows, in a virtual or an infinite list too, and gives that node. */
export interface ScrollToParams extends EveryActionParams {
  role: string;
  name: string;
  text: string;
  within: Target;
}

export const SCROLL_TO: Rules<ScrollToParams> = {
  ...EVERY_ACTION,
  role: { type: "string", default: "" },
  name: { type: "string", default: "" },
  text: { type: "string", default: "" },
  within: { type: "target", default: "" },
};

/** Taps a file input, or the button that opens one, and chooses these files. */
export interface UploadParams extends EveryActionParams {
  ref: Target;
  files: object[];
}

export const UPLOAD: Rules<UploadParams> = {
  ...EVERY_ACTION,
  ref: { type: "target", required: true, default: "" },
  files: { type: "object", list: true, required: true, default: [] },
};

/** Gives the document's identity. */
export type InstallParams = object;

export const INSTALL: Rules<InstallParams> = {
};

/** Reads the page. */
export interface SnapshotParams {
  mode: string;
  format: string;
  includeBounds: boolean;
  includeAppearance: boolean;
  includeTextBounds: boolean;
  includeAttributes: boolean;
  includeSelectors: boolean;
  includeHidden: boolean;
  includeUrls: boolean;
  includeTextNodes: boolean;
  includeSelectOptions: boolean;
  pruneCustomElementWrappers: boolean;
  excludeLikelyAds: boolean;
  excludeLikelyBoilerplate: boolean;
  viewportOnly: boolean;
  maxTextLength: number;
  maxChars: number;
  maxNodes: number;
  root: string;
  cursor: string;
  redact: string[];
  reveal: string[];
  includeTree: boolean;
  includePlainTree: boolean;
}

export const SNAPSHOT: Rules<SnapshotParams> = {
  mode: { type: "string", choices: ["full", "compact", "interactive"], default: "compact" },
  format: { type: "string", choices: ["json", "text"], default: "json" },
  includeBounds: { type: "boolean", default: false },
  includeAppearance: { type: "boolean", default: false },
  includeTextBounds: { type: "boolean", default: false },
  includeAttributes: { type: "boolean", default: false },
  includeSelectors: { type: "boolean", default: false },
  includeHidden: { type: "boolean", default: false },
  includeUrls: { type: "boolean", default: false },
  includeTextNodes: { type: "boolean", default: true },
  includeSelectOptions: { type: "boolean", default: true },
  pruneCustomElementWrappers: { type: "boolean", default: true },
  excludeLikelyAds: { type: "boolean", default: false },
  excludeLikelyBoilerplate: { type: "boolean", default: false },
  viewportOnly: { type: "boolean", default: false },
  maxTextLength: { type: "integer", default: 240 },
  maxChars: { type: "integer", default: 0 },
  maxNodes: { type: "integer", default: 100000 },
  root: { type: "string", default: "" },
  cursor: { type: "string", default: "" },
  redact: { type: "string", list: true, default: [] },
  reveal: { type: "string", list: true, default: [] },
  includeTree: { type: "boolean", default: false },
  includePlainTree: { type: "boolean", default: false },
};

/** Counts the nodes that match, and gives the first few. */
export interface FindParams {
  role: string;
  name: string;
  text: string;
  redact: string[];
  reveal: string[];
}

export const FIND: Rules<FindParams> = {
  role: { type: "string", default: "" },
  name: { type: "string", default: "" },
  text: { type: "string", default: "" },
  redact: { type: "string", list: true, default: [] },
  reveal: { type: "string", list: true, default: [] },
};

/** Ranks the page's controls for a goal, each with the text that tells it from its look-alikes. */
export interface GroundParams {
  goal: string;
  maxChars: number;
  redact: string[];
  reveal: string[];
}

export const GROUND: Rules<GroundParams> = {
  goal: { type: "string", required: true, default: "" },
  maxChars: { type: "integer", default: 2400 },
  redact: { type: "string", list: true, default: [] },
  reveal: { type: "string", list: true, default: [] },
};

/** Gives the main content as Markdown, without menus and banners. */
export interface ReadParams {
  root: string;
  maxChars: number;
  cursor: string;
  includeUrls: boolean;
  redact: string[];
  reveal: string[];
}

export const READ: Rules<ReadParams> = {
  root: { type: "string", default: "" },
  maxChars: { type: "integer", default: 0 },
  cursor: { type: "string", default: "" },
  includeUrls: { type: "boolean", default: true },
  redact: { type: "string", list: true, default: [] },
  reveal: { type: "string", list: true, default: [] },
};

/** Follows a locator's steps through every element that shows, and gives those that the last step matches. */
export interface LocateParams {
  steps: (object | null)[];
  most: number;
  redact: string[];
  reveal: string[];
}

export const LOCATE: Rules<LocateParams> = {
  steps: { type: "object", list: true, required: true, default: [] },
  most: { type: "integer", default: 8 },
  redact: { type: "string", list: true, default: [] },
  reveal: { type: "string", list: true, default: [] },
};

/** Gives the steps of a locator that matches one element alone, and is likely to go on matching it. */
export interface BestLocatorParams {
  ref: Target;
  path: number[];
  mode: string;
  redact: string[];
  reveal: string[];
}

export const BEST_LOCATOR: Rules<BestLocatorParams> = {
  ref: { type: "target", default: "" },
  path: { type: "number", list: true, default: [] },
  mode: { type: "string", choices: ["full", "compact", "interactive"], default: "compact" },
  redact: { type: "string", list: true, default: [] },
  reveal: { type: "string", list: true, default: [] },
};

/** Gives the document's latest console errors, exceptions and failed requests. It needs the early script. */
export interface LogsParams {
  redact: string[];
}

export const LOGS: Rules<LogsParams> = {
  redact: { type: "string", list: true, default: [] },
};

/** Counts the spinners and shimmering placeholders on the screen, which often have no role. */
export type SpinnersParams = object;

export const SPINNERS: Rules<SpinnersParams> = {
};

/** Tells where a screenshot shows secrets. */
export interface MasksParams {
  redact: string[];
  reveal: string[];
  withTexts: boolean;
  marks: string[];
}

export const MASKS: Rules<MasksParams> = {
  redact: { type: "string", list: true, default: [] },
  reveal: { type: "string", list: true, default: [] },
  withTexts: { type: "boolean", default: false },
  marks: { type: "string", list: true, default: [] },
};

/** Starts an observer, and gives its first snapshot. */
export interface ObserveParams {
  mode: string;
  format: string;
  includeBounds: boolean;
  includeAppearance: boolean;
  includeTextBounds: boolean;
  includeAttributes: boolean;
  includeSelectors: boolean;
  includeHidden: boolean;
  includeUrls: boolean;
  includeTextNodes: boolean;
  includeSelectOptions: boolean;
  pruneCustomElementWrappers: boolean;
  excludeLikelyAds: boolean;
  excludeLikelyBoilerplate: boolean;
  viewportOnly: boolean;
  maxTextLength: number;
  maxChars: number;
  maxNodes: number;
  root: string;
  cursor: string;
  redact: string[];
  reveal: string[];
  debounceMs: number;
  maxWaitMs: number;
  globalName: string;
  channel: string;
  channelName: string;
  includeTree: boolean;
  includePageText: boolean;
}

export const OBSERVE: Rules<ObserveParams> = {
  mode: { type: "string", choices: ["full", "compact", "interactive"], default: "compact" },
  format: { type: "string", choices: ["json", "text"], default: "json" },
  includeBounds: { type: "boolean", default: false },
  includeAppearance: { type: "boolean", default: false },
  includeTextBounds: { type: "boolean", default: false },
  includeAttributes: { type: "boolean", default: false },
  includeSelectors: { type: "boolean", default: false },
  includeHidden: { type: "boolean", default: false },
  includeUrls: { type: "boolean", default: false },
  includeTextNodes: { type: "boolean", default: true },
  includeSelectOptions: { type: "boolean", default: true },
  pruneCustomElementWrappers: { type: "boolean", default: true },
  excludeLikelyAds: { type: "boolean", default: false },
  excludeLikelyBoilerplate: { type: "boolean", default: false },
  viewportOnly: { type: "boolean", default: false },
  maxTextLength: { type: "integer", default: 240 },
  maxChars: { type: "integer", default: 0 },
  maxNodes: { type: "integer", default: 100000 },
  root: { type: "string", default: "" },
  cursor: { type: "string", default: "" },
  redact: { type: "string", list: true, default: [] },
  reveal: { type: "string", list: true, default: [] },
  debounceMs: { type: "integer", default: 50 },
  maxWaitMs: { type: "integer", default: 500 },
  globalName: { type: "string", default: "__AX_LITE_OBSERVER__" },
  channel: { type: "string", choices: ["port", "webkit", "react-native", "flutter"], default: "" },
  channelName: { type: "string", default: "" },
  includeTree: { type: "boolean", default: false },
  includePageText: { type: "boolean", default: false },
};

/** Gives an observer's messages. */
export interface PollParams {
  globalName: string;
  after: number;
}

export const POLL: Rules<PollParams> = {
  globalName: { type: "string", default: "__AX_LITE_OBSERVER__" },
  after: { type: "integer", default: 0 },
};

/** Ends an observer. */
export interface DisconnectParams {
  globalName: string;
}

export const DISCONNECT: Rules<DisconnectParams> = {
  globalName: { type: "string", default: "__AX_LITE_OBSERVER__" },
};

/** Lists the frames of other origins. */
export interface FramesParams {
  x: number;
  y: number;
  focus: boolean;
}

export const FRAMES: Rules<FramesParams> = {
  x: { type: "number", default: -1 },
  y: { type: "number", default: -1 },
  focus: { type: "boolean", default: false },
};

/** Brings a node, or a point in a frame of another origin, within a finger's reach. The outcome has the point. */
export interface ApproachParams extends EveryActionParams {
  through: object | null;
}

export const APPROACH: Rules<ApproachParams> = {
  ...EVERY_ACTION,
  through: { type: "object", default: null },
};

/** Follows what an action in another document causes in this one. */
export interface AccompanyParams extends EveryActionParams {
  isNew: boolean;
}

export const ACCOMPANY: Rules<AccompanyParams> = {
  ...EVERY_ACTION,
  isNew: { type: "boolean", default: false },
};

/** Loads a URL, for a host that can only run scripts. */
export interface NavigateParams extends EveryActionParams {
  url: string;
}

export const NAVIGATE: Rules<NavigateParams> = {
  ...EVERY_ACTION,
  url: { type: "string", required: true, default: "" },
};

/** Goes back one step, for a host that can only run scripts. */
export type BackParams = EveryActionParams;

export const BACK: Rules<BackParams> = {
  ...EVERY_ACTION,
};

/** Does nothing, so that settle can wait for a quiet page. */
export interface WatchParams extends EveryActionParams {
  arrived: boolean;
}

export const WATCH: Rules<WatchParams> = {
  ...EVERY_ACTION,
  arrived: { type: "boolean", default: false },
};

/** Gives an action's outcome once the page has settled. */
export interface SettleParams {
  id: string;
  startedIn: string;
  maxTokens: number;
  opened: string;
  download: string;
  hold: boolean;
  leaving: boolean;
  stayed: boolean;
}

export const SETTLE: Rules<SettleParams> = {
  id: { type: "string", default: "" },
  startedIn: { type: "string", default: "" },
  maxTokens: { type: "integer", default: 0 },
  opened: { type: "string", default: "" },
  download: { type: "string", default: "" },
  hold: { type: "boolean", default: false },
  leaving: { type: "boolean", default: false },
  stayed: { type: "boolean", default: false },
};

/** Runs a model's call of a tool. */
export interface ToolParams {
  quietMs: number;
  limitMs: number;
  name: string;
  arguments: object | null;
  maxTokens: number;
  elapsedMs: number;
  origins: string[];
  files: object[];
  preview: boolean;
  previewed: boolean;
  redact: string[];
  reveal: string[];
}

export const TOOL: Rules<ToolParams> = {
  quietMs: { type: "integer", default: 200 },
  limitMs: { type: "integer", default: 2000 },
  name: { type: "string", required: true, default: "" },
  arguments: { type: "object", default: null },
  maxTokens: { type: "integer", default: 4000 },
  elapsedMs: { type: "integer", default: 0 },
  origins: { type: "string", list: true, default: [] },
  files: { type: "object", list: true, default: [] },
  preview: { type: "boolean", default: false },
  previewed: { type: "boolean", default: false },
  redact: { type: "string", list: true, default: [] },
  reveal: { type: "string", list: true, default: [] },
};

/** The runtime's entry must have a method for each of these. */
export type ActionName =
  | "click"
  | "clickAt"
  | "fill"
  | "type"
  | "select"
  | "check"
  | "press"
  | "scroll"
  | "hover"
  | "drag"
  | "longPress"
  | "doubleClick"
  | "swipe"
  | "pinch"
  | "scrollTo"
  | "upload"
  | "approach"
  | "accompany"
  | "navigate"
  | "back"
  | "watch";

export type OtherMethodName =
  | "install"
  | "snapshot"
  | "find"
  | "ground"
  | "read"
  | "locate"
  | "bestLocator"
  | "logs"
  | "spinners"
  | "masks"
  | "observe"
  | "poll"
  | "disconnect"
  | "frames"
  | "settle"
  | "tool";
