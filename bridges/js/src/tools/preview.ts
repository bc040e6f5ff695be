// What an action would do, for a dry run and for the owner's hook. Nothing here touches the page.
import { checkEnabled, labelOf, resolve } from "../act/target";
import { refuse } from "../core/errors";
import { quote } from "../core/json";
import { tidy } from "../core/strings";
import { hitTest } from "../finger/spot";
import { fromTopViewport } from "../frames/placement";
import type { ToolReply } from "../generated/messages";
import { readWholePage } from "../ground/ground";
import { Describer } from "../ground/lines";
import { Outline } from "../ground/outline";
import { parseKey } from "../keyboard/keys";
import { receiver } from "../keyboard/keystroke";
import { visibleText } from "../read/children";
import type { Item } from "../read/item";
import { excerpt, pageAddress } from "../secrets/scrub";
import type { SecretOptions } from "../secrets/secrecy";
import { startReading } from "../snapshot";
import { isControl } from "../tree/describe";
import { hintOf } from "../tree/hint";
import type { Planned } from "./actions";
import { dialogOf, guessOf, submitterFor } from "./consequence";

const CONTEXT_LENGTH = 160;

/** The latest preview of an action on each element. */
const previews = new WeakMap<Element, string>();

function targetOf({ action, params }: Planned, options: SecretOptions): Item {
  const reading = startReading(options);
  const ref = params.ref || params.within;
  reading.secrecy.survey();
  if (ref) return resolve(ref as string, null);
  if (action === "press") return reading.itemOf(receiver());
  if (action !== "clickAt") return reading.root;
  const { x, y } = fromTopViewport(params.x as number, params.y as number);
  const item = hitTest(reading, x, y) || refuse("bad_request", "Give x and y inside the viewport.");
  return isControl(item) ? item : item.above(isControl) || item;
}

const dropTargetOf = ({ params }: Planned): Item | undefined =>
  params.target ? resolve(params.target as string, null) : undefined;

function named(item: Item): string {
  if (/^(html|body)$/.test(item.tag)) return "the page";
  const label = labelOf(item);
  const hint = !label.includes('"') && hintOf(item);
  return hint ? `${label} ~${quote(excerpt(hint, 80))}` : label;
}

/** One line that a person can approve. It never has the text that `fill` enters, which may be a secret. */
function describe(planned: Planned, item: Item): string {
  const { action, params } = planned;
  const onto = dropTargetOf(planned);
  const verb = action === "clickAt" ? "click" : action.replace(/[A-Z]/, " $&").toLowerCase();
  const key = action === "press" ? parseKey(params.key as string).key : "";
  const submitter = key === "Enter" && submitterFor(item);
  const dialog = dialogOf(item);
  return [
    key ? `press ${key.length > 1 ? key : "a key"} on ${named(item)}` : `${verb} ${named(item)}`,
    action === "select" && `to ${quote(excerpt((params.options as string[]).join(", "), CONTEXT_LENGTH))}`,
    onto && `onto ${named(onto)}`,
    submitter && `to work ${named(submitter)}`,
    dialog && `in the dialog ${quote(excerpt(tidy(visibleText(dialog, CONTEXT_LENGTH * 2)), CONTEXT_LENGTH))}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** What tells a control from its look-alikes, as `find` writes it. */
function rowOf(item: Item, options: SecretOptions): string {
  const outline = new Outline(readWholePage(options));
  const control = outline.controls.find(({ own }) => own.node.item.el === item.el);
  return control ? new Describer(outline).addition(control.own.node).words : "";
}

export function previewReply(planned: Planned, options: SecretOptions): ToolReply {
  const item = targetOf(planned, options);
  if (!/^scroll/.test(planned.action)) checkEnabled(item);
  const line = describe(planned, item);
  // Without the row, which may hold a clock. The ref itself expires if its row comes to stand for something else.
  previews.set(item.el, line);
  const head = `dry_run ${guessOf(planned, item, dropTargetOf(planned))}`.trim();
  return { head, page: `${line}${rowOf(item, options)}\n${pageAddress()}` };
}

/** A person takes time to answer. Meanwhile the focus may move, or a price may change. */
export function checkPreviewed(planned: Planned, options: SecretOptions): void {
  const item = targetOf(planned, options);
  const line = describe(planned, item);
  if (previews.get(item.el) !== line)
    refuse("changed", `The page changed while the action was being approved. It would now ${line}.`);
}
