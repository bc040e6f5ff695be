// The method "tool": a model's call, checked and run.
import { pageIdentity } from "../core/identity";
import { quote } from "../core/json";
import { readParams } from "../core/params";
import type { Method } from "../core/serve";
import { shorten } from "../core/strings";
import { TOOL, type ToolParams } from "../generated/params";
import { TOOLS } from "../generated/tools";
import { actionOf } from "./actions";
import { type Arguments, faultIn, toParams } from "./arguments";
import { readTool } from "./content";
import { findTool, groundTool } from "./finding";
import { checkPreviewed, previewReply } from "./preview";
import { logsTool, type ReadingTool, snapshotTool, waitForTool } from "./reading";

const READING_TOOLS: Record<string, ReadingTool> = {
  snapshot: snapshotTool,
  find: findTool,
  ground: groundTool,
  read: readTool,
  logs: logsTool,
  wait_for: waitForTool,
};

const mistake = (page: string): object => ({
  ...pageIdentity(),
  reply: { head: "error bad_request", page, failed: true },
});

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
    if (fault) return mistake(fault);
    if (TOOLS[name].acts) {
      const planned = actionOf(name, toParams(given));
      if (typeof planned === "string") return mistake(planned);
      Object.assign(details, { dispatched: "no" });
      if (call.preview) return { ...pageIdentity(), reply: previewReply(planned, call) };
      if (call.previewed) checkPreviewed(planned, call);
      const bound = call.origins.length ? { origins: call.origins } : {};
      // A model only names files. Their content comes from the host.
      const files = name === "upload" && { files: call.files };
      return actions[planned.action](
        { ...planned.params, ...bound, ...files, redact, reveal, quietMs, limitMs },
        details,
      );
    }
    const result = READING_TOOLS[name](toParams(given), call);
    return { ...pageIdentity(), ...result };
  };
