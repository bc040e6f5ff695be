// The inspector's script: it tells what is at a point, and records real input. No app's host carries it.
import { refuse } from "../core/errors";
import { readParams, type Rules } from "../core/params";
import { type Method, reply } from "../core/serve";
import { shared } from "../core/shared";
import { hitTest } from "../finger/spot";
import type { Picked, Recorded } from "../generated/messages";
import { bestSteps } from "../locate/best";
import { readScene } from "../locate/scene";
import { noteArrival } from "../record/browsing";
import { closingCheck } from "../record/closing";
import { listen, stopListening } from "../record/listening";
import { subjectOf } from "../record/subject";
import { acknowledge, add, endReview, offer, take, tape, unstash } from "../record/tape";
import type { SecretOptions } from "../secrets/secrecy";
import { boundsOf } from "../tree/finish";

interface Params extends SecretOptions {
  x: number;
  y: number;
  /** The name of a function on `window` that takes steps to the host, and what the host knows them by. */
  binding: string;
  key: string;
  /** The recording begins in this document. */
  isFirst: boolean;
  /** Of the latest replies that the host got. */
  receipts: string[];
}

const RULES: Rules<Params> = {
  redact: { type: "string", list: true, default: [] },
  reveal: { type: "string", list: true, default: [] },
  x: { type: "number", default: 0 },
  y: { type: "number", default: 0 },
  binding: { type: "string", default: "" },
  key: { type: "string", default: "" },
  isFirst: { type: "boolean", default: false },
  receipts: { type: "string", list: true, default: [] },
};

let isListening = false;

function pick({ x, y, redact, reveal }: Params): Picked {
  const scene = readScene({ redact, reveal });
  const hit = hitTest(scene.tree.item.frame.reading, x, y) || refuse("not_found", "Nothing is at that point.");
  const { node, steps, byPoint } = subjectOf(hit.el, scene);
  return { steps: steps || (node === scene.tree ? [] : bestSteps(scene, node)), bounds: boundsOf(node.item), byPoint };
}

function start({ redact, reveal, binding, key, isFirst }: Params): void {
  const send = (window as unknown as Record<string, ((text: string) => void) | undefined>)[binding];
  tape.options = { redact, reveal };
  tape.push = typeof send === "function" ? (json) => send(key + json) : undefined;
  try {
    unstash();
  } catch {
    // The page has no storage.
  }
  if (isFirst) take();
  else noteArrival();
}

function record(params: Params): Recorded {
  if (!isListening) start(params);
  isListening = true;
  tape.isPaused = false;
  listen();
  acknowledge(params.receipts);
  return offer();
}

/** The host is about to act, and will write that step itself. */
function pause(params: Params): Recorded {
  const recorded = record(params);
  tape.review = tape.last = undefined;
  tape.before = readScene(tape.options);
  tape.isPaused = true;
  return recorded;
}

/** Adds the check that ends a test. */
function conclude(params: Params): Recorded {
  record(params);
  endReview();
  const check = closingCheck();
  if (check) add(check);
  return offer();
}

function stop({ receipts }: Params): Recorded {
  acknowledge(receipts);
  const recorded = offer();
  take();
  stopListening();
  isListening = false;
  tape.review = tape.last = tape.before = undefined;
  return recorded;
}

/** At the start of each document. A frame of the page's origin is heard from the top. */
const arrive = (params: Params): object => (window === top ? record(params) : {});

const METHODS: Record<string, (params: Params) => object> = { pick, arrive, record, pause, conclude, stop };

export function main(name: string, params: unknown): string {
  const method: Method = (given) => METHODS[name](readParams(given, RULES));
  return reply(method, params);
}

shared.recorder = main;
