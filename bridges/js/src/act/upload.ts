// The action upload: a tap that opens a file chooser, and the choice that a user would make there.
import { inputType } from "../aria/role";
import { refuse } from "../core/errors";
import { tap } from "../finger/gestures";
import { reach } from "../finger/reach";
import { UPLOAD } from "../generated/params";
import { listen } from "../live/watcher";
import { isTransparent } from "../read/opacity";
import { action } from "./action";
import { tryAim } from "./aim";
import { fire, windowOf } from "./events";
import { checkChoice, readFiles } from "./files";
import { labelOf } from "./target";

/** A page may start to listen for the choice a moment after its click, as no user is that quick. */
const CHOOSING_MS = 30;

export const upload = action(UPLOAD, function* (act, { files: given, limitMs }) {
  const filesIn = readFiles(given);
  const target = act.target();
  act.setsValue = true;
  // Libraries lay a transparent input over their own button.
  const { spot: free, cover } = tryAim(target.el);
  const item = !free && cover && inputType(cover) === "file" && isTransparent(cover) ? cover : target;
  if (inputType(item) === "file") checkChoice(item.el as HTMLInputElement, filesIn(window));
  const spot = yield* reach(act, item.el);
  const { chooser } = act.settling!;
  chooser.isTakenOver = true;
  yield* tap(spot);
  if (!chooser.input) yield* act.rest(limitMs, () => !!chooser.input);
  yield CHOOSING_MS;
  const input =
    chooser.input ||
    refuse("no_effect", `The ${labelOf(item)} opened no file chooser. Take a new snapshot to see what it did.`);

  const view = windowOf(input);
  const files = filesIn(view);
  try {
    checkChoice(input, files);
  } catch (refusal) {
    // The user closes the chooser.
    fire(input, "", "cancel", { composed: false, cancelable: false });
    throw refusal;
  }
  const transfer = new view.DataTransfer();
  for (const file of files) transfer.items.add(file);
  // Old engines send `change` for this themselves.
  let hasChanged = false;
  const stop = listen(input, "change", () => (hasChanged = true));
  input.files = transfer.files;
  stop();
  if (!hasChanged) {
    fire(input, "", "input");
    fire(input, "", "change", { composed: false });
  }
  // Pages often take the files and empty the input, and may show nothing of them.
  act.verify = () => true;
});
