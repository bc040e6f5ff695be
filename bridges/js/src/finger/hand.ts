// One finger that presses, moves and lifts: a touch where the device has a touch screen, and else the mouse.
import { Mouse } from "./mouse";
import type { Pan } from "./pan";
import { between, type Point, type Spot } from "./spot";
import { type Doing, during } from "./timing";
import { Touches, type TouchOptions } from "./touch";
import { hasTouch } from "./touch-events";

export class Hand {
  at: Point;
  mouse?: Mouse;
  touches?: Touches;
  private device: Mouse | Touches;
  private hasMoved = false;

  constructor(
    private spot: Spot,
    private options: TouchOptions = {},
    byTouch = hasTouch(),
  ) {
    this.at = spot;
    this.device = byTouch ? (this.touches = new Touches(spot, options)) : (this.mouse = new Mouse(spot, options.count));
  }

  get pan(): Pan | undefined {
    return this.touches?.pan;
  }

  press(): Doing {
    return this.device.press();
  }

  askForMenu(): void {
    this.device.askForMenu();
  }

  *move(to: Point): Doing {
    this.at = to;
    const { mouse } = this;
    if (mouse) yield* mouse.move(to);
    // A page that is made for phones may listen for touches alone. It then gets them on any device.
    if (mouse && !this.hasMoved && !mouse.audience.listens && !hasTouch()) {
      this.touches = new Touches(this.spot, { ...this.options, besideMouse: true });
      yield* this.touches.press();
    }
    this.hasMoved = true;
    if (this.touches) yield* this.touches.move(to);
  }

  /** Moves in a straight line, at an even speed. */
  glide(to: Point, durationMs: number): Doing {
    const from = this.at;
    return during(durationMs, (part) => this.move(between(from, to, part)));
  }

  *lift(clicks = false): Doing {
    if (this.touches) yield* this.touches.lift(clicks);
    if (this.mouse) yield* this.mouse.lift(clicks);
  }
}
