// The method "settle", through which a host asks for an action's outcome.
import { refuse } from "../core/errors";
import { pageIdentity } from "../core/identity";
import { readParams } from "../core/params";
import { session } from "../core/shared";
import { joining } from "../frames/placement";
import type { Outcome } from "../generated/messages";
import { SETTLE } from "../generated/params";
import { scrub } from "../secrets/scrub";
import { outcomeReply } from "../tools/replies";
import { actions, latestAction } from "./action";

/** The outcome of an action that began in another document. */
function arrival(): Outcome | undefined {
  return document.readyState === "loading" ? undefined : { done: true, effect: "navigated", quiet: true };
}

export function settle(given: object, details: object): object {
  const { id, startedIn, maxTokens, opened, download, leaving, stayed, hold } = readParams(given, SETTLE);
  const here = session().documentId;
  const latest = !startedIn || startedIn === here ? latestAction() : undefined;
  const act = id ? actions.find((known) => known.id === id) : latest;
  Object.assign(details, act ? act.status : { dispatched: "yes" });
  if (!act && id && (!/^d\w+\.\d+$/.test(id) || id.startsWith(here + ".")))
    refuse("not_found", "No recent action has that id.");
  if ((!act || act.arrived) && location.protocol === "chrome-error:")
    refuse("load_failed", "The page did not load. Go back, or navigate.");
  if (act?.hasCause && leaving && !joining.placement) act.leaving = document;
  if (act && stayed) act.leaving = undefined;
  const known = act?.news();
  if (act && ((opened && scrub(opened) !== known!.opened) || (download && scrub(download) !== known!.download)))
    act.hear({ opened, download });
  let outcome: Outcome | undefined;
  try {
    outcome = act ? act.settle(hold) : arrival();
  } finally {
    // The action may have sent its first event, or learnt that none arrived, only just now.
    if (act) Object.assign(details, act.status);
  }
  if (!outcome) {
    const tap = act?.awaitsTap && { tapNow: true, point: act.report.point, visualViewport: act.report.visualViewport };
    return { done: false, ...tap, ...pageIdentity() };
  }
  const result = { ...outcome, ...pageIdentity() };
  const { toolText = "", surprise = undefined } = act?.settling || {};
  return {
    ...result,
    reply: maxTokens && outcome.done ? outcomeReply(result, toolText, surprise) : undefined,
  };
}
