// Navigation and JavaScript dialogs.
import { isAppUrl, isNavigable } from "../../../js/src/core/urls";
import type { Actor } from "./actor";
import { badRequest, BridgeError, dispatched, excerpt, hasCode, LOST, unless } from "./errors";
import type { Wire } from "./reply";
import { RETRY_MS, type Session } from "./session";
import { pause } from "./transport";
const UNREADABLE = ["origin_denied", "load_failed"];

export class Browsing {
  constructor(
    private session: Session,
    private actor: Actor,
  ) {}

  /** A failed load is `no_reply` here, as on the other hosts. */
  async navigate(url: unknown, maxTokens?: number): Promise<Wire> {
    if (typeof url !== "string" || !(isNavigable(url) || (isAppUrl(url) && this.session.origins.names(url))))
      throw new BridgeError(
        "bad_request",
        `give a whole http, https or file URL, one of the app's own scheme, or about:blank, not ${excerpt(url)}`,
        "no",
      );
    if (!this.session.origins.allows(url))
      throw new BridgeError("origin_denied", `${excerpt(url)} is not in allowedOrigins`, "no");
    try {
      return await this.go("navigate", url, maxTokens);
    } catch (error) {
      if (hasCode(error, ["load_failed"])) error.code = "no_reply";
      throw error;
    }
  }

  back(maxTokens?: number): Promise<Wire> {
    return this.go("back", undefined, maxTokens);
  }

  handleDialog(accept: unknown, text?: unknown, maxTokens?: number): Promise<Wire | undefined> {
    return this.actor.inTurn(async () => {
      if (typeof accept !== "boolean") throw badRequest("accept must be true or false");
      if (text !== undefined && !(accept && typeof text === "string"))
        throw badRequest("text must be a string, and goes with accept");
      const started = this.actor.interrupted;
      await this.session.transport.answerDialog(accept, text);
      this.actor.interrupted = undefined;
      return started && this.actor.finish({ ...started, maxTokens });
    });
  }

  private go(method: string, url: string | undefined, maxTokens?: number): Promise<Wire> {
    return this.actor.inTurn(async () => {
      try {
        return await this.actor.dispatch({ method, params: { url }, maxTokens });
      } catch (error) {
        if (!hasCode(error, UNREADABLE) || error.dispatched !== "no") throw error;
      }
      await dispatched("unknown", () => this.leaveUnreadablePage(url));
      return this.actor.arrive(maxTokens);
    });
  }

  private async leaveUnreadablePage(url?: string): Promise<void> {
    const { session, actor } = this;
    actor.sightings.clear();
    session.host.leave(url);
    for (const deadline = Date.now() + session.transport.timeoutMs; Date.now() < deadline;) {
      await pause(RETRY_MS);
      actor.checkLoaded();
      if (await unless([...UNREADABLE, ...LOST], () => session.call("install", {}))) return;
    }
    await session.call("install", {});
  }
}
