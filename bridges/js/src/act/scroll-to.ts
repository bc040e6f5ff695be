// The action scrollTo. A virtual list has only the rows that show, and an infinite one only those that it has loaded.
import { now } from "../core/clock";
import { tell } from "../core/callers";
import { isInPage, isWithin } from "../core/dom";
import { refuse } from "../core/errors";
import { refOf } from "../core/refs";
import { refuseObstacle } from "../finger/obstacles";
import { reveal, Scroller, X, Y } from "../finger/scrollers";
import { shownBox } from "../finger/spot";
import { Sweep } from "../finger/sweep";
import { type Doing, nextFrame } from "../finger/timing";
import { SCROLL_TO } from "../generated/params";
import { matching } from "../live/find";
import { watch } from "../live/watcher";
import { boxOf, isFlat, isScrollable } from "../read/layout";
import { sourceOf } from "../tree/finish";
import { standIn } from "../tree/labels";
import { type AxNode, eachNode, ownKeys } from "../tree/node";
import { type Action, action } from "./action";
import { tryAim } from "./aim";
import { scrollerFor } from "./scroll";
import { itemNow, resolve } from "./target";

const SEARCH_MS = 20000;

function shows({ item }: AxNode): boolean {
  const shown = standIn(item) || item;
  return !isFlat(shownBox(shown)) || isFlat(boxOf(shown));
}

class Search {
  tree!: AxNode;
  match?: AxNode;
  private hasChanged = true;

  constructor(
    private act: Action,
    private query: object,
    private within?: Element,
  ) {
    this.look();
    const onMutations = (): boolean => (this.hasChanged = true);
    act.stops.push(watch(this.tree.item.frame.reading.roots, onMutations, () => {}));
  }

  look(): AxNode | undefined {
    const { tree, found } = matching(this.query, this.within);
    const matches = found.filter((node) => node !== tree);
    this.tree = tree;
    this.hasChanged = false;
    return (this.match = matches.find(shows) || matches[0]);
  }

  /** Gives the page time to draw the rows that a scroll has brought in. */
  *lookAgain(): Doing<AxNode | undefined> {
    for (let frames = 0; frames < 2 && !this.hasChanged; frames++) {
      yield* nextFrame();
      yield 0;
    }
    return this.hasChanged ? this.look() : undefined;
  }

  /** The box that a finger would scroll, and then the others that it could. */
  sweeps(): Sweep[] {
    const within = this.within && itemNow(this.within);
    const scrollers = [Y, X].map((axis) => scrollerFor(within, axis));
    eachNode(this.tree, ({ item }) => {
      if (isScrollable(item) && (!within || isWithin(item.el, within.el))) scrollers.push(new Scroller(item));
    });
    return scrollers
      .filter((box, index) => scrollers.findIndex(({ el }) => el === box.el) === index)
      .filter((box) => box.moves(Y) || box.moves(X))
      .map((box) => new Sweep(box, box.moves(Y) ? Y : X));
  }

  /** Goes through each list by turns, so that an endless one does not keep it from the others. */
  *sweep(): Doing {
    const { act } = this;
    const deadline = now() + SEARCH_MS;
    const all = this.sweeps();
    const isOpen = ({ scroller }: Sweep): boolean =>
      scroller.isPage || (isInPage(scroller.el) && !!tryAim(scroller.el).spot);
    for (let left = all; left.length; left = left.filter((sweep) => sweep.hasMore()))
      for (const sweep of (left = left.filter(isOpen)))
        for (const stop of sweep.stops()) {
          if (stop === "end") yield* act.rest(Math.min(act.params.limitMs, deadline - now()));
          if (yield* this.lookAgain()) return;
          if (now() > deadline)
            this.giveUp(`in ${SEARCH_MS / 1000} s of scrolling, and the list goes on. Call again to go further.`);
        }
    yield* act.rest(act.params.limitMs);
    if (this.look()) return;
    for (const sweep of all) sweep.goBack();
    this.giveUp("from one end of the list to the other. Check the role, name and text, or give within.");
  }

  giveUp(how: string): never {
    this.act.status.dispatched = "no";
    return refuse("not_found", "Nothing matched " + how);
  }

  /** Brings the match into view. A list may then draw it anew, or elsewhere once it has measured its rows. */
  *show(): Doing {
    for (let tries = 0; tries < 3 && this.match && (!tries || !shows(this.match)); tries++) {
      reveal((standIn(this.match.item) || this.match.item).el);
      yield* nextFrame();
      yield* this.act.rest(this.act.params.limitMs);
      this.look();
    }
    if (!this.match) this.giveUp("once the list had come to rest. Call again.");
    if (shows(this.match)) return;
    this.act.status.dispatched = "no";
    refuseObstacle(this.match.item, undefined);
  }
}

export const scrollTo = action(SCROLL_TO, function* (act, { role, name, text, within, redact, reveal }) {
  const search = new Search(act, { role, name, text, redact, reveal }, within ? resolve(within, null).el : undefined);
  act.begin();
  const moves = !search.match || !shows(search.match);
  if (!search.match) yield* search.sweep();
  if (moves) yield* search.show();
  const match = search.match!;
  const node = ownKeys(match);
  node.ref = refOf(sourceOf(match));
  tell(node);
  act.subject = match.item.el;
  act.report.node = node;
  act.verify = () => moves;
});
