// Fingers on a touch screen. The order of events, the slop and what is cancelable follow Chromium's.
import { Audience } from "./listening";
import { activate, click, follow, mouseDown, mouseEvent, mouseOver } from "./mouse-events";
import { allowsPan, allowsZoom, Pan } from "./pan";
import { Pointer, PRIMARY_ID } from "./pointer";
import { distance, type Point, type Spot } from "./spot";
import { type Doing, SAME_TASK } from "./timing";
import { type Contact, createTouchEvent } from "./touch-events";

/** A finger that stays this near to where it came down has not moved. */
export const SLOP = 15;

interface Finger extends Contact {
  start: Spot;
  /** It has none once the browser has taken the gesture over. */
  pointer?: Pointer;
}

export interface TouchOptions {
  /** 2 for the second tap of a double tap. */
  count?: number;
  /** Leaves the pointer events out, because the mouse sends them. */
  besideMouse?: boolean;
  /** False if nothing is to scroll. */
  pans?: boolean;
}

export class Touches {
  audience = new Audience();
  pan?: Pan;
  /** The browser took the gesture over, to scroll or to zoom. */
  isTakenOver = false;
  /** The page cancelled a touch event, so the gesture is no tap. */
  isCancelled = false;
  /** While this holds, the browser leaves a moving finger to the page. */
  defersPan = false;
  private fingers: Finger[] = [];
  private isStartCancelled = false;
  private hasMoved = false;
  /** The page let a move stand. The browser then has the gesture, and no longer waits for the page. */
  private isDecided = false;
  private isMouseMuted = false;
  private current: () => Spot | undefined;

  constructor(
    private spot: Spot,
    private options: TouchOptions = {},
  ) {
    this.current = follow(spot);
  }

  /** Puts a finger down. */
  *press(spot = this.spot): Doing {
    const identifier = this.fingers.length;
    const pointer = this.options.besideMouse ? undefined : new Pointer("touch", PRIMARY_ID + identifier, this.audience);
    const finger = { ...spot, identifier, start: spot, pointer };
    this.fingers.push(finger);
    if (pointer && !pointer.press(spot)) this.isMouseMuted = true;
    yield SAME_TASK;
    if (!this.send("touchstart", [finger])) this.isStartCancelled = true;
  }

  /** Moves each finger to its point. */
  *move(...points: Point[]): Doing {
    const { fingers } = this;
    fingers.forEach((finger, index) => {
      const at = { x: points[index].x, y: points[index].y };
      Object.assign(finger, at).pointer?.move(at);
    });
    const [first, second] = fingers;
    this.hasMoved ||= this.isStartCancelled || !!second || distance(first, first.start) > SLOP;
    if (!this.hasMoved) return;
    yield SAME_TASK;
    const stands = this.send("touchmove", fingers);
    if (!stands || this.isStartCancelled) return;
    if (second) this.zoom(first, second);
    else if (!this.isDecided && !this.defersPan) this.startPan(first);
    this.pan?.moveTo(first);
  }

  askForMenu(): void {
    if (!this.isCancelled) activate(this.spot, "contextmenu", "touch", 0);
  }

  /** Lifts every finger. */
  *lift(clicks = false): Doing {
    for (let finger; (finger = this.fingers.shift());) {
      const at = { x: finger.x, y: finger.y };
      if (finger.pointer) endPointer(finger.pointer, at, "pointerup");
      yield SAME_TASK;
      this.send("touchend", [finger]);
      yield 0;
    }
    if (clicks && !this.isCancelled) yield* this.sendMouseEvents(this.options.count || 1);
  }

  private *sendMouseEvents(count: number): Doing {
    let down: Spot | undefined;
    const steps: ((at: Spot) => unknown)[] = [
      (at) => {
        mouseOver(at);
        if (!this.isMouseMuted) mouseEvent(at, "mousemove");
      },
      (at) => (down = at) && (this.isMouseMuted || mouseDown(at, count)),
      (at) => this.isMouseMuted || mouseEvent(at, "mouseup", { detail: count }),
      (at) => click(down!, at, "touch", count),
    ];
    for (const step of steps) {
      const at = this.current();
      if (!at) return;
      step(at);
      yield SAME_TASK;
    }
  }

  private startPan({ start, x, y }: Finger): void {
    this.isDecided = true;
    if (!allowsPan(start, { x, y })) return;
    this.takeOver();
    if (this.options.pans !== false) this.pan = new Pan(start, { x, y }, SLOP);
  }

  private zoom(first: Finger, second: Finger): void {
    this.isDecided = true;
    const spread = Math.abs(distance(first, second) - distance(first.start, second.start));
    if (spread > 2 * SLOP && allowsZoom(first.item) && allowsZoom(second.item)) this.takeOver();
  }

  private takeOver(): void {
    this.isTakenOver = true;
    for (const finger of this.fingers) {
      if (finger.pointer) endPointer(finger.pointer, { x: finger.x, y: finger.y }, "pointercancel");
      finger.pointer = undefined;
    }
  }

  /** Touch events go to the element that the finger came down on, even if it has left the page. */
  private send(type: string, changed: Finger[]): boolean {
    const targets = changed.map(({ item }) => item.el).filter((el, index, all) => all.indexOf(el) === index);
    const results = targets.map((el) =>
      this.audience.send(el, createTouchEvent(el, type, this.fingers, changed, !this.isDecided)),
    );
    const stands = results.every(Boolean);
    if (!stands) this.isCancelled = true;
    return stands;
  }
}

function endPointer(pointer: Pointer, at: Point, type: "pointerup" | "pointercancel"): void {
  pointer.end(at, type);
  pointer.release(at);
  pointer.leave(at);
}
