// Generated from protocol/ by `make generate`. Do not edit.

export const WIRE_VERSION = 1;
export const MAX_NODE_DEPTH = 64;
export const MAX_UPLOAD_BYTES = 10485760;
export const MAX_UPLOAD_FILES = 100;
export const NAVIGABLE_URL = "^(((https?|capacitor|ionic|app|tauri)://[^/\\x00-\\x20]|file:///)[^\\x00-\\x1f\\x7f]*|about:blank)$";
export const APP_URL = "^((?!chrome|content:|file:|intent:|javascript:)[a-z][a-z0-9+.-]*://[^/\\x00-\\x20][^\\x00-\\x1f\\x7f]*)$";

/** Why a call failed. */
export interface Error {
  code: string;
  message: string;
  dispatched?: string;
}

/** An element or a text. */
export interface Node {
  role: string;
  name?: string;
  description?: string;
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
  shape?: string;
  color?: string;
  background?: string;
  selector?: string;
  xpath?: string;
  attributes?: Record<string, string>;
  wci?: Record<string, string>;
  unavailable?: string;
  origin?: string;
  cut?: number;
  nameHash?: number;
  children?: Node[];
}

/** A node's state. A key is left out when it is empty or false. */
export interface State {
  checked?: true | "mixed";
  pressed?: true | "mixed";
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
  current?: true | string;
  haspopup?: true | string;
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
  mode?: string;
  viewport?: Viewport;
  counts?: Counts;
  tree?: Node;
  plainTree?: Node;
  text?: string;
  cut?: Cut;
  nextCursor?: string;
  observerId?: string;
  seq?: number;
}

/** One edit of a tree. Only an added node comes with its children. */
export interface Change {
  op: string;
  path: number[];
  node: Node;
}

/** The result of an action's first step. */
export interface Started {
  id: string;
  secret?: boolean;
  point?: Point;
  visualViewport?: Bounds;
}

/** What an outcome leaves out. */
export interface OutcomeCut {
  changes?: number;
}

/** What an action did, once the page had settled. */
export interface Outcome {
  done: boolean;
  effect?: string;
  url?: string;
  node?: Node;
  changes?: Change[];
  text?: string;
  point?: Point;
  scroll?: ScrollPosition;
  reformatted?: boolean;
  defaultAction?: string;
  quiet?: boolean;
  cut?: OutcomeCut;
  pending?: string[];
  passed?: string[];
  opened?: string;
  download?: string;
  errors?: string[];
  closed?: boolean;
  unrelated?: number;
  tapNow?: boolean;
  ready?: boolean;
  visualViewport?: Bounds;
  reply?: ToolReply;
}

/** The result of masks. Boxes are in CSS pixels from the picture's corner. */
export interface Masks {
  width: number;
  boxes: Bounds[];
  texts: ShownText[];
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
  text: string;
  nodes: Node[];
  leftOut: number;
}

/** The main content of a page, or one part of it. */
export interface PageContent {
  text: string;
  title?: string;
  leftOut: number;
  nextCursor?: string;
}

/** The result of locate. */
export interface Located {
  count: number;
  nodes: Node[];
  texts: string[];
  reached: number;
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
  ref: string;
}

/** What the inspector's script finds at a point. */
export interface Picked {
  steps: LocatorStep[];
  bounds: Bounds;
  byPoint: boolean;
}

/** One thing that a person did, from the inspector's script. A step with a known id replaces the earlier one. */
export interface RecordedStep {
  id: string;
  time: number;
  url: string;
  method: string;
  steps?: LocatorStep[];
  text?: string;
  secret?: string;
  names?: string[];
  isOn?: boolean;
  x?: number;
  y?: number;
  amount?: number;
  loads?: boolean;
}

/** The steps that the inspector's script holds. It gives them again until a call brings their receipt. */
export interface Recorded {
  steps: RecordedStep[];
  receipt: string;
}

/** The result of logs. */
export interface Logs {
  logs: string[];
}

/** The result of spinners. */
export interface Spinners {
  count: number;
}

/** What an observer pushes, and an item of a poll's messages. */
export interface Message {
  observerId: string;
  seq: number;
  mutationCount?: number;
  changedAt?: number;
  url?: string;
  changes?: Change[];
  text?: string;
  pageText?: string;
  frames?: Slot[];
  overflow?: boolean;
}

/** The result of poll. */
export interface Polled {
  observerId: string;
  seq: number;
  messages?: Message[];
  snapshot?: Snapshot;
}

/** Where a frame of another origin is in its parent. */
export interface Slot {
  ref: string;
  refPrefix: string;
  placement: string;
  route?: string[];
  place?: string;
  line?: string;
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
  place?: string;
  spent?: Spent;
}

/** A tool's reply before the host escapes it. Only `page` may hold the page's words. */
export interface ToolReply {
  head: string;
  page?: string;
  note?: string;
  failed?: boolean;
  surprise?: string;
}

/** The result of tool. With `id`, an action has started. With neither key, the host calls again. */
export interface ToolResult {
  reply?: ToolReply;
  isUnanimous?: boolean;
  id?: string;
}
