// Runs a model's call: a batch step by step, each action past the owner's hook, and a new page's first screen.
import { costOf } from "../../../js/src/tools/replies";
import { badRequest, BridgeError, excerpt } from "../core/errors";
import type { Wire } from "../core/reply";
import type { ToolReply } from "../generated/messages";
import { FIRST_SCREEN_BUDGET, LEAST_SCREEN_BUDGET, PHRASES, TOOL_KINDS, type ToolProfile } from "../generated/tools";
import { argumentsIn } from "./arguments";
import { joined, runSteps, stepsIn } from "./batch";
import { profileOf } from "./definitions";
import { errorReply, type ToolResult, within } from "./reply";
import type { SingleCalls } from "./single";

/** An action that a model has asked for, and that has not been done yet. */
export interface Proposal {
  tool: string;
  arguments: Record<string, unknown>;
  /** One line for a person, such as `click button "Pay"`. Its words come from the page. */
  summary: string;
  /** Of the document that holds the target or, for `navigate`, of the page to open. */
  url: string;
  /** `pay`, `delete`, `send`, `submit` or `confirm`, if the action looks like one of those. */
  guess?: string;
}

/** What the app's owner decides about a model's tools. */
export interface ToolOptions {
  profile?: ToolProfile;
  /** It is asked before each action that `rule` picks. Only `true` allows the action. */
  confirm?: (proposal: Proposal) => boolean | Promise<boolean>;
  /** By default, the actions that have a `guess`. */
  rule?: (proposal: Proposal) => boolean;
  /** Each action says what it would do, and does nothing. */
  dryRun?: boolean;
  /** A call that leads to a new page answers with the start of that page. The default is true. */
  firstScreen?: boolean;
}

export class ToolRunner {
  private budget: number;

  constructor(
    private single: SingleCalls,
    private options: ToolOptions,
    maxTokens: number,
  ) {
    this.budget = Math.min(maxTokens, profileOf(options.profile).maxTokens);
  }

  async run(name: string, given: unknown): Promise<ToolResult> {
    return within(await this.reply(name, given).catch(errorReply), this.budget);
  }

  private async reply(name: string, given: unknown): Promise<ToolReply> {
    const { tools } = profileOf(this.options.profile);
    if (name === "screenshot")
      throw new BridgeError("unsupported", "this host runs scripts only, so it has no pictures");
    if (!tools.includes(name)) throw badRequest(`${excerpt(name)} is no tool; there are: ${tools.join(", ")}`);
    const values = argumentsIn(given);
    const steps = name === "batch" && stepsIn(values);
    const replies = steps ? await runSteps(steps, this.step) : [await this.step(name, values)];
    const reply = steps ? joined(steps, replies, this.budget) : replies[0];
    const isNew = replies[replies.length - 1].head === "navigated";
    return isNew && this.options.firstScreen !== false ? this.withFirstScreen(reply) : reply;
  }

  private step = async (name: string, values: Wire): Promise<ToolReply> => {
    const { dryRun, confirm, rule = ({ guess }) => !!guess } = this.options;
    const acts = TOOL_KINDS[name] === "action";
    if (dryRun && (acts || name === "wait_for")) {
      // What a model waits for would have come from an action.
      const reply: ToolReply = acts ? await this.preview(name, values) : { head: "dry_run" };
      return reply.failed ? reply : { ...reply, note: PHRASES.dryRun };
    }
    if (!confirm || TOOL_KINDS[name] === "read") return this.single.call(name, values, this.budget);
    const preview = await (acts ? this.preview(name, values) : this.browserPreview(name, values));
    if (preview.failed) return preview;
    const [summary, ...url] = (preview.page || "").split("\n");
    const guess = preview.head.split(" ")[1];
    const proposal = { tool: name, arguments: { ...values }, summary, url: url.join("\n"), guess };
    const isAsked = rule(proposal);
    if (isAsked && (await confirm(proposal)) !== true)
      return { head: "error declined dispatched=no", page: summary, note: PHRASES.declined, failed: true };
    return this.single.call(name, values, this.budget, isAsked ? { previewed: true } : {});
  };

  /** The page is not sent a text until the action is allowed. */
  private preview(name: string, values: Wire): Promise<ToolReply> {
    const blank = name === "fill" && { text: "", secret: null };
    return this.single.call(name, { ...values, ...blank }, this.budget, { preview: true });
  }

  private async browserPreview(name: string, { accept, url }: Wire): Promise<ToolReply> {
    if (name !== "handle_dialog" || accept !== true)
      return { head: "dry_run", page: `${name}\n${typeof url === "string" ? url : ""}` };
    // A dialog's words come as the error of any read.
    const words = /".*"/.exec((await this.single.call("logs", {}, this.budget)).page || "") || [];
    return { head: "dry_run confirm", page: [PHRASES.accept, ...words].join(" ") };
  }

  private async withFirstScreen(reply: ToolReply): Promise<ToolReply> {
    const room = Math.min(this.budget - costOf(reply), FIRST_SCREEN_BUDGET);
    if (room < LEAST_SCREEN_BUDGET) return reply;
    const { failed, page, note } = await this.single.call("snapshot", {}, room);
    return failed ? reply : { ...reply, page: `${reply.page}\n${page}`, note };
  }
}
