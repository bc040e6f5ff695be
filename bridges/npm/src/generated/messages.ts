// Generated from protocol/ by `make generate`. Do not edit.

/** Why a call failed. */
export interface Error {
  /** Later versions may add codes. */
  code: string;
  message: string;
  /** Whether an action's events reached the page. */
  dispatched?: "yes" | "no" | "unknown";
}

/** An element or a text. */
export interface Node {
  role: string;
  name?: string;
  description?: string;
  /** For a control with no name: its own text, or a word from its icon. */
  hint?: string;
  ref?: string;
  tag?: string;
  interactive?: boolean;
  focusable?: boolean;
  value?: string;
  placeholder?: string;
  url?: string;
  inputType?: string;
  state?: State;
  bounds?: Bounds;
  /** With includeAppearance: what an element of an SVG draws, such as circle. */
  shape?: string;
  /** With includeAppearance: the colour of its text or shape, as #rrggbb. */
  color?: string;
  /** With includeAppearance: its background colour. */
  background?: string;
  selector?: string;
  xpath?: string;
  attributes?: Record<string, string>;
  /** The element's data-wci-* attributes, keyed without the prefix. */
  wci?: Record<string, string>;
  /** Why the subtree can't be read. */
  unavailable?: string;
  /** For a frame of another origin that the host has joined: that origin. */
  origin?: string;
  /** How many UTF-16 units were cut from this node's strings. */
  cut?: number;
  /** With a shortened name: FNV-1a of the whole name. */
  nameHash?: number;
  children?: Node[];
}

/** A node's state. A key is left out when it is empty or false. */
export interface State {
  checked?: boolean | "mixed";
  pressed?: boolean | "mixed";
  selected?: boolean;
  expanded?: boolean;
  collapsed?: boolean;
  disabled?: boolean;
  readonly?: boolean;
  required?: boolean;
  invalid?: boolean;
  focused?: boolean;
  busy?: boolean;
  modal?: boolean;
  multiselectable?: boolean;
  filled?: boolean;
  offscreen?: boolean;
  scrollable?: boolean;
  swipeable?: boolean;
  clipped?: boolean;
  hidden?: boolean;
  current?: boolean | string;
  haspopup?: boolean | string;
  live?: string;
  sort?: string;
  orientation?: string;
  level?: number;
  column?: number;
  colspan?: number;
  rowspan?: number;
  valuemin?: number;
  valuemax?: number;
}

/** A box, in CSS pixels of the top viewport. */
export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A point, in CSS pixels of the top viewport. */
export interface Point {
  x: number;
  y: number;
}

/** How far a box is scrolled, and how far it can be. */
export interface ScrollPosition {
  x: number;
  y: number;
  maxX: number;
  maxY: number;
}

/** The screen, its place on the page and the page's size, in CSS pixels. */
export interface Viewport {
  width?: number;
  height?: number;
  scrollX?: number;
  scrollY?: number;
  pageWidth?: number;
  pageHeight?: number;
}

/** The nodes in a reply. */
export interface Counts {
  nodes?: number;
  interactive?: number;
}

/** What a snapshot leaves out. */
export interface Cut {
  nodes?: number;
  texts?: number;
  flattened?: number;
  summarized?: number;
}

/** The identity of a document. Every result from a live page has these keys. */
export interface Installed {
  url?: string;
  documentId: string;
  nextRef: number;
}

/** The result of snapshot and of observe. */
export interface Snapshot {
  url?: string;
  title?: string;
  documentId?: string;
  nextRef?: number;
  mode?: "full" | "compact" | "interactive";
  viewport?: Viewport;
  counts?: Counts;
  tree?: Node;
  /** The tree without what the early script has added, if that is any. */
  plainTree?: Node;
  text?: string;
  cut?: Cut;
  nextCursor?: string;
  observerId?: string | number;
  seq?: number;
}

/** One edit of a tree. Only an added node comes with its children. */
export interface Change {
  op: "add" | "remove" | "update";
  /** Child indexes from the root. */
  path: number[];
  node: Node;
}

/** The result of an action's first step. */
export interface Started {
  id: string | number;
  /** Whether the text that the action enters is a secret. */
  secret?: boolean;
  point?: Point;
  /** The part of the viewport that fills the view. */
  visualViewport?: Bounds;
}

/** What an outcome leaves out. */
export interface OutcomeCut {
  changes?: number;
}

/** What an action did, once the page had settled. */
export interface Outcome {
  /** Until it is true there is no effect. */
  done: boolean;
  /** none_observed is a success: the events arrived, and nothing visible followed. */
  effect: "changed" | "navigated" | "none_observed";
  url: string;
  /** The target, read back. It is missing if the target has gone. */
  node?: Node;
  changes: Change[];
  /** The changes as lines for a model. */
  text: string;
  point?: Point;
  scroll?: ScrollPosition;
  /** After fill or type: the field holds the text in its own format. */
  reformatted?: boolean;
  /** After press: performed, prevented or not_performed. */
  defaultAction?: string;
  /** False if the page was still changing at the limit. */
  quiet?: boolean;
  /** How many changes were left out. */
  cut?: OutcomeCut;
  /** What the action started that had not finished. */
  pending?: string[];
  /** Texts that showed and went again, such as a toast's. */
  passed?: string[];
  /** The address of a new window. */
  opened?: string;
  /** The name of a downloaded file. */
  download?: string;
  /** Exceptions, console errors and failed requests that the action caused. */
  errors?: string[];
  /** The action closed the new window that it ran in. */
  closed?: boolean;
  /** How many changes were left out as the page's own doing. */
  unrelated?: number;
  /** The target of a native click is still. The host taps `point` once. */
  tapNow?: boolean;
  /** With hold: the outcome could be given now. */
  ready?: boolean;
  /** With tapNow: the part of the viewport that fills the view. */
  visualViewport?: Bounds;
  /** With maxTokens: the outcome as a tool's reply. */
  reply?: ToolReply;
}

/** The result of masks. Boxes are in CSS pixels from the picture's corner. */
export interface Masks {
  /** The picture's width in CSS pixels. */
  width: number;
  boxes: Bounds[];
  texts: ShownText[];
  /** Where those of the marked elements are that are on the screen. */
  marks?: Bounds[];
}

/** A text on the screen, and where it is. */
export interface ShownText {
  text: string;
  boxes: Bounds[];
}

/** The result of find. */
export interface Found {
  count: number;
  nodes?: Node[];
  text?: string;
}

/** The controls of a page, the best for a goal first. */
export interface Grounding {
  /** For a model: a heading, a line for each node, and what was left out. */
  text: string;
  nodes: Node[];
  /** How many more controls the budget had no room for. */
  leftOut: number;
}

/** The main content of a page, or one part of it. */
export interface PageContent {
  /** Markdown. It is the page's untrusted text. */
  text: string;
  /** The document's title. */
  title?: string;
  /** How many characters come after this part. */
  leftOut: number;
  /** The cursor for the next part. */
  nextCursor?: string;
}

/** The result of locate. */
export interface Located {
  count: number;
  nodes: Node[];
  /** What each of the nodes shows. */
  texts: string[];
  /** How many of the steps matched something. */
  reached: number;
  /** Lines for what is most like the step that failed. */
  nearest: string[];
}

/** A step that the runtime has chosen. The method locate takes it as it is. */
export interface LocatorStep {
  role?: string;
  name?: string;
  text?: string;
  testId?: string;
  index?: number;
}

/** The result of bestLocator. */
export interface BestLocator {
  steps: LocatorStep[];
  /** The element that the steps match. */
  ref: string;
}

/** What the inspector's script finds at a point. */
export interface Picked {
  steps: LocatorStep[];
  bounds: Bounds;
  /** A tap on the element's middle may do something else. */
  byPoint: boolean;
}

/** One thing that a person did, from the inspector's script. A step with a known id replaces the earlier one. */
export interface RecordedStep {
  id: string;
  /** When it began, in milliseconds by the device's clock. */
  time: number;
  url: string;
  /** An action, a check, or `none` for a step that is taken back. */
  method: string;
  steps?: LocatorStep[];
  /** What was typed, the key, or the text to check for. */
  text?: string;
  /** The text is a secret, and this is its field's label. */
  secret?: string;
  /** Of options or files. */
  names?: string[];
  /** The box was checked, or the dialog accepted. */
  isOn?: boolean;
  /** With y: a point or a distance. */
  x?: number;
  y?: number;
  /** A duration or a scale. */
  amount?: number;
  /** The element of the next step did not exist before this scroll. */
  loads?: boolean;
}

/** The steps that the inspector's script holds. It gives them again until a call brings their receipt. */
export interface Recorded {
  steps: RecordedStep[];
  receipt: string;
}

/** The result of logs. */
export interface Logs {
  /** A line for each error, the oldest first. */
  logs: string[];
}

/** The result of spinners. */
export interface Spinners {
  count: number;
}

/** What an observer pushes, and an item of a poll's messages. */
export interface Message {
  observerId: string | number;
  seq: number;
  mutationCount?: number;
  /** Milliseconds since 1970. */
  changedAt?: number;
  url?: string;
  changes?: Change[];
  text?: string;
  /** With includePageText: the whole page after these changes. */
  pageText?: string;
  /** With joins: the frames of other origins after these changes. */
  frames?: Slot[];
  overflow?: boolean;
}

/** The result of poll. */
export interface Polled {
  observerId: string | number;
  seq: number;
  messages?: Message[];
  snapshot?: Snapshot;
}

/** Where a frame of another origin is in its parent. */
export interface Slot {
  /** The ref of the frame's element. */
  ref: string;
  /** How each ref and cursor from the frame begins. */
  refPrefix: string;
  /** To be sent with each call in the frame. */
  placement: string;
  /** A selector for each frame element on the way, in its own document. */
  route?: string[];
  /** What the method frames gives as `place` in that frame. */
  place?: string;
  /** The element's line in the text format, up to its ref. */
  line?: string;
  /** The element's place in the tree of this result. */
  path?: number[];
  isTarget?: boolean;
}

/** How much of each budget a result takes. */
export interface Spent {
  maxChars?: number;
  maxNodes?: number;
  maxTokens?: number;
}

/** The result of frames. With `joins`, each result that comes from a tree has these keys too. */
export interface Frames {
  frames: Slot[];
  /** Where this document's window is among the page's. */
  place?: string;
  spent?: Spent;
}

/** A tool's reply before the host escapes it. Only `page` may hold the page's words. */
export interface ToolReply {
  head: string;
  page?: string;
  note?: string;
  failed?: boolean;
  /** After an action: why a batch must not go on. */
  surprise?: string;
}

/** The result of tool. With `id`, an action has started. With neither key, the host calls again. */
export interface ToolResult {
  reply?: ToolReply;
  /** With joins: the reply stands only if every document gives one. */
  isUnanimous?: boolean;
  id?: string | number;
}

export interface Messages {
  Error: Error;
  Node: Node;
  State: State;
  Bounds: Bounds;
  Point: Point;
  ScrollPosition: ScrollPosition;
  Viewport: Viewport;
  Counts: Counts;
  Cut: Cut;
  Installed: Installed;
  Snapshot: Snapshot;
  Change: Change;
  Started: Started;
  OutcomeCut: OutcomeCut;
  Outcome: Outcome;
  Masks: Masks;
  ShownText: ShownText;
  Found: Found;
  Grounding: Grounding;
  PageContent: PageContent;
  Located: Located;
  LocatorStep: LocatorStep;
  BestLocator: BestLocator;
  Picked: Picked;
  RecordedStep: RecordedStep;
  Recorded: Recorded;
  Logs: Logs;
  Spinners: Spinners;
  Message: Message;
  Polled: Polled;
  Slot: Slot;
  Spent: Spent;
  Frames: Frames;
  ToolReply: ToolReply;
  ToolResult: ToolResult;
}
