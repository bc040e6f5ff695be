// The mouse, which stands for a finger on a device without touch.
import { Audience } from "./listening";
import { activate, click, follow, mouseDown, mouseEvent, mouseOver } from "./mouse-events";
import { Pointer, PRIMARY_ID } from "./pointer";
import type { Point, Spot } from "./spot";
import { type Doing, SAME_TASK } from "./timing";

/** It stays where the last action left it. */
const pointer = new Pointer("mouse", PRIMARY_ID, new Audience());

export class Mouse {
  audience = (pointer.audience = new Audience());
  /** The page cancelled the press, which so starts no HTML drag. */
  isRefused = false;
  /** A cancelled pointerdown holds back the mouse events until the button is up. */
  private isMuted = false;
  private buttons = 0;
  private current!: () => Spot | undefined;

  /** `count` is 2 for the second click of a double click. */
  constructor(
    public at: Spot,
    private count = 1,
  ) {}

  *press(): Doing {
    this.current = follow(this.at);
    if (this.count === 1) yield* this.move(this.at);
    yield 0;
    this.at = this.current() || this.at;
    // A page may follow a hovering mouse and still take no drag from it.
    this.audience.listens = false;
    this.buttons = 1;
    this.isMuted = !pointer.press(this.at);
    yield SAME_TASK;
    const spot = this.current();
    this.isRefused = !this.isMuted && !!spot && !mouseDown(spot, this.count, this.audience);
  }

  *move(to: Point | Spot): Doing {
    const { buttons } = this;
    this.at = pointer.enter(to);
    mouseOver(this.at, buttons);
    pointer.move(this.at);
    yield SAME_TASK;
    if (!this.isMuted) mouseEvent(this.at, "mousemove", { buttons }, this.audience);
  }

  askForMenu(): void {
    activate(this.at, "contextmenu", "mouse", 0);
  }

  *lift(clicks = false): Doing {
    const spot = clicks ? this.current() : undefined;
    const up = pointer.end(spot || { x: this.at.x, y: this.at.y }, "pointerup");
    const down = pointer.captor ? up : this.at;
    yield SAME_TASK;
    const isTap = !clicks || !!spot;
    if (!this.isMuted && isTap) mouseEvent(up, "mouseup", { detail: this.count });
    pointer.release(up);
    yield SAME_TASK;
    const end = spot && (down === up ? up : this.current());
    if (end) click(down, end, "mouse", this.count);
  }

  /** An HTML drag takes the mouse over. */
  cancel(): void {
    pointer.release(pointer.end(this.at, "pointercancel"));
    pointer.leave(this.at);
  }
}
