// The tool `batch`: steps that run in turn, each only after the one before it was seen to work.
import { costOf } from "../../../js/src/tools/replies";
import { badRequest } from "../core/errors";
import { isObject, type Wire } from "../core/reply";
import type { ToolReply } from "../generated/messages";
import { MAX_STEPS, PHRASES, STEP_TOOLS } from "../generated/tools";

export type Step = Wire & { tool: string };

const isStep = (step: unknown): step is Step => isObject(step) && STEP_TOOLS.includes(step.tool);

export function stepsIn({ steps, ...others }: Wire): Step[] {
  const isAlone = Array.isArray(steps) && !Object.keys(others).length;
  if (isAlone && steps.length && steps.length <= MAX_STEPS && steps.every(isStep)) return steps;
  throw badRequest(PHRASES.badBatch);
}

export async function runSteps(
  steps: Step[],
  call: (name: string, values: Wire) => Promise<ToolReply>,
): Promise<ToolReply[]> {
  const replies = [];
  for (const { tool, ...values } of steps) {
    const reply = await call(tool, values);
    replies.push(reply);
    if (reply.failed || reply.surprise || reply.head === "navigated") break;
  }
  return replies;
}

/** If they don't all fit, each step but the last keeps only its first line, which is its target's. */
export function joined(steps: Step[], replies: ToolReply[], budget: number): ToolReply {
  const last = replies[replies.length - 1];
  const whole = (isShort: boolean): ToolReply => ({
    head: `${last.failed ? last.head + " at step" : "batch"} ${replies.length} of ${steps.length}`,
    page: replies
      .map(({ head, page = "", surprise }, index) => {
        const title = `-- ${index + 1}. ${steps[index].tool}: ${head}${surprise ? ", but " + surprise : ""} --`;
        const isCut = isShort && index < replies.length - 1;
        return page ? `${title}\n${isCut ? page.replace(/\n[^]*/, "\n" + PHRASES.shortened) : page}` : title;
      })
      .join("\n"),
    note: [replies.length < steps.length && PHRASES.stopped, last.note].filter(Boolean).join(" "),
    failed: last.failed,
  });
  return whole(costOf(whole(false)) > budget);
}
