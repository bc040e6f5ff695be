// The method "tool": a model's call, checked and run.
import { quote } from "../core/json";
import { readParams } from "../core/params";
import type { Method } from "../core/serve";
import { shorten } from "../core/strings";
import { TOOL, type ToolParams } from "../generated/params";
import { TOOLS } from "../generated/tools";
import { pageIdentity } from "../snapshot";
import { type Arguments, camelCase, faultIn, toParams } from "./arguments";
import { readTool } from "./content";
import { findTool, groundTool } from "./finding";
import { logsTool, type ReadingTool, snapshotTool, waitForTool } from "./reading";

const READING_TOOLS: Record<string, ReadingTool> = {
  snapshot: snapshotTool,
  find: findTool,
  ground: groundTool,
  read: readTool,
  logs: logsTool,
  wait_for: waitForTool,
};

/** A tool that acts is the action of the same name. */
export const toolMethod =
  (actions: Record<string, Method>): Method =>
  (params, details) => {
    const call = readParams(params, TOOL);
    const { name, redact, reveal } = call;
    // As given: an action treats a quiet time that the caller chose differently from the default.
    const { quietMs, limitMs } = params as Partial<ToolParams>;
    const given = (call.arguments || {}) as Arguments;
    const names = Object.keys(TOOLS);
    const fault = names.includes(name)
      ? faultIn(given, TOOLS[name])
      : `There is no tool ${quote(shorten(name, 60))}. The runtime has ${names.join(", ")}.`;
    if (fault) return { ...pageIdentity(), reply: { head: "error bad_request", page: fault, failed: true } };
    if (TOOLS[name].acts) {
      const bound = call.origins.length ? { origins: call.origins } : {};
      // A model only names files. Their content comes from the host.
      const files = name === "upload" && { files: call.files };
      return actions[camelCase(name)](
        { ...toParams(given), ...bound, ...files, redact, reveal, quietMs, limitMs },
        details,
      );
    }
    const result = READING_TOOLS[name](toParams(given), call);
    return { ...pageIdentity(), ...result };
  };
