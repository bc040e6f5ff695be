// What every entry exports.
export type { Bridge, ReadOptions } from "./bridge";
export { BridgeError, type Dispatched } from "./core/errors";
export type { Target } from "./core/nodes";
export type { Observer, ObserverOptions, Update } from "./core/observation";
export { applyChanges } from "./core/patch";
export type { Terms, Text } from "./core/query";
export type { Entry, Secret } from "./core/secrets";
export type { BridgeOptions } from "./core/session";
export type { UploadFile } from "./core/uploads";
export type { WaitOptions } from "./core/waiting";
export type { Bounds, Change, PageContent, Node, Outcome, State } from "./generated/messages";
export type * from "./generated/options";
export type { ToolDefinition, ToolFormat, ToolProfile } from "./generated/tools";
export { parseReply, Snapshot } from "./snapshot";
export { formatText } from "./text";
export { stepSchema, TOOL_DEFINITIONS, toolDefinitions } from "./tools/definitions";
export type { ToolResult } from "./tools/reply";
export type { Proposal, ToolOptions } from "./tools/runner";
