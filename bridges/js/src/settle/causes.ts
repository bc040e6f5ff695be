// Tells the changes that an action caused from those that the page was making anyway.
// A change is left out only on evidence, because a reply from a native app or an unknown API looks like any other task.
import { now } from "../core/clock";
import { ELEMENT, flatParent, nodeMap, nodeType } from "../core/dom";
import type { Cause } from "../hooks/tracker";
import type { Item } from "../read/item";
import type { AxNode } from "../tree/node";

/** A place that changes in this many tasks that are not known to be the action's is a ticker. */
const TICKS = 3;
/** How far above a mutation an element's name or text may come from it. */
const TEXT_LEVELS = 6;
const TIMING_SLACK_MS = 20;

/** The mutations of one element. */
class Mark {
  /** When each cause first touched it. */
  since: Partial<Record<Cause, number>> = Object.create(null);
  ticks = 0;
  lastTick = -1;
  /** For an element that was added or removed, the mark of its parent's list of children. */
  place?: Mark = undefined;
}

const withoutDigits = (text = ""): string => text.replace(/[\d.,:]+/g, "0");

export class Causes {
  /** From this time on, nothing is known to be the page's own doing. */
  doubtFrom = Infinity;
  /** Changes of an element's attributes, and its coming and going. */
  private own = nodeMap<Mark>();
  /** Changes of an element's children or text. */
  private contents = nodeMap<Mark>();
  private contentsInside = nodeMap<Mark[]>();
  private batch = 0;

  /** Notes one task's mutations, and tells whether any of them may be the action's. */
  record(records: MutationRecord[], cause: Cause): boolean {
    this.batch++;
    let matters = false;
    for (const { type, target, addedNodes, removedNodes } of records) {
      const el = nodeType(target) === ELEMENT ? target : flatParent(target) || (target as ShadowRoot).host;
      if (!el) continue;
      const mark = type === "attributes" ? this.ownMark(el) : this.contentMark(el);
      this.touch(mark, cause);
      if (!this.isPages(mark, false) || cause === "action") matters = true;
      for (const node of [...addedNodes, ...removedNodes])
        if (nodeType(node) === ELEMENT) {
          const moved = this.ownMark(node);
          moved.place = mark;
          this.touch(moved, cause);
        }
    }
    return matters;
  }

  /** `old` is given for an update. */
  isUnrelated(node: AxNode, old: AxNode | undefined, subject?: Element): boolean {
    const isRenamed = !!old && (old.name !== node.name || old.hint !== node.hint);
    const onlyDigits = isRenamed && withoutDigits(old.name || old.hint) === withoutDigits(node.name || node.hint);
    if (old && node.item.el === subject && !onlyDigits) return false;
    const above = this.markAbove(node.item);
    const inside = isRenamed || node.role === "text" ? this.marksInside(node) : [];
    const marks = old && inside.length ? inside : inside.concat(above || []);
    return marks.length > 0 && marks.every((mark) => this.isPages(mark, onlyDigits));
  }

  /** Whether the last thing to touch the element, or what is round it, can be the action. */
  mayHaveMoved(item: Item): boolean {
    const mark = this.markAbove(item);
    return !mark || "action" in mark.since || "maybe" in mark.since;
  }

  private isPages({ since, ticks, place }: Mark, onlyDigits: boolean): boolean {
    if ("action" in since) return false;
    const isSure = (cause: Cause): boolean => since[cause]! < this.doubtFrom - TIMING_SLACK_MS;
    const isTicker = Math.max(ticks, place ? place.ticks : 0) >= TICKS;
    return isSure("page") || (isSure("unknown") && (onlyDigits || isTicker));
  }

  private touch(mark: Mark, cause: Cause): void {
    if (!(cause in mark.since)) mark.since[cause] = now();
    if ((cause === "unknown" || cause === "page") && mark.lastTick !== this.batch) mark.ticks++;
    mark.lastTick = this.batch;
  }

  private ownMark(el: Node): Mark {
    if (!this.own.get(el)) this.own.set(el, new Mark());
    return this.own.get(el)!;
  }

  private contentMark(el: Node): Mark {
    let mark = this.contents.get(el);
    if (mark) return mark;
    this.contents.set(el, (mark = new Mark()));
    for (let at: Node | null = el, level = 0; at && level < TEXT_LEVELS; at = flatParent(at), level++) {
      if (!this.contentsInside.get(at)) this.contentsInside.set(at, []);
      this.contentsInside.get(at)!.push(mark);
    }
    return mark;
  }

  /** A run of text is made of its block's own text and inline elements, which have no nodes of their own. */
  private marksInside({ item, role }: AxNode): Mark[] {
    while (role === "text" && item.inline && item.parent) item = item.parent;
    return this.contentsInside.get(item.el) || [];
  }

  /** Pages keep unrelated state on the root and the body. */
  private markAbove(item: Item | undefined): Mark | undefined {
    for (; item && item.tag !== "body"; item = item.parent) if (this.own.get(item.el)) return this.own.get(item.el);
    return undefined;
  }
}
