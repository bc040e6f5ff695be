// Generated from protocol/ by `make generate`. Do not edit.
import { type Target, targetToWire } from "../core/nodes";
import type { Wire } from "../core/reply";
import type { Entry } from "../core/secrets";
import { filesToWire, type UploadFile } from "../core/uploads";
import type { Node, Outcome } from "./messages";

/** One value stands for a list of one. */
const listOf = <T>(given: T | readonly T[]): T[] => ([] as T[]).concat(given);

export abstract class Actions {
  /** `entered` names the parameter that holds what the action enters. */
  protected abstract act(method: string, makeParams: () => Wire, entered?: string): Promise<Outcome>;

  /** Taps a node. */
  async click(node: Target, { native }: { native?: boolean } = {}): Promise<Outcome> {
    const params = (): Wire => ({
      ref: targetToWire(node),
      native,
    });
    return this.act("click", params);
  }

  /** Taps a point, in CSS pixels of the top viewport. */
  async clickAt(x: number, y: number, { native }: { native?: boolean } = {}): Promise<Outcome> {
    const params = (): Wire => ({
      x,
      y,
      native,
    });
    return this.act("clickAt", params);
  }

  /** Replaces the content of a field or an editor, or sets a slider or a date. */
  async fill(node: Target, text: Entry): Promise<Outcome> {
    const params = (): Wire => ({
      ref: targetToWire(node),
      text,
    });
    return this.act("fill", params, "text");
  }

  /** Adds keystrokes to what a field or an editor holds. */
  async type(node: Target, text: Entry): Promise<Outcome> {
    const params = (): Wire => ({
      ref: targetToWire(node),
      text,
    });
    return this.act("type", params, "text");
  }

  /** Chooses options by label or by value. */
  async select(node: Target, options: string | readonly string[]): Promise<Outcome> {
    const params = (): Wire => ({
      ref: targetToWire(node),
      options: listOf(options),
    });
    return this.act("select", params);
  }

  /** Sets a checkbox, a radio or a switch. */
  async check(node: Target, checked?: boolean): Promise<Outcome> {
    const params = (): Wire => ({
      ref: targetToWire(node),
      checked,
    });
    return this.act("check", params);
  }

  /** Presses a key such as `Enter` or `Shift+Tab` on a node or, with no node, on whatever has the focus. */
  async press(node: Target | null, key: string): Promise<Outcome> {
    const params = (): Wire => ({
      ref: targetToWire(node),
      key,
    });
    return this.act("press", params);
  }

  /** Scrolls the page or a box. With a node and no distance, brings the node into view. */
  async scroll(node?: Target | null, { dx, dy }: { dx?: number; dy?: number } = {}): Promise<Outcome> {
    const params = (): Wire => ({
      ref: targetToWire(node),
      dx,
      dy,
    });
    return this.act("scroll", params);
  }

  /** Moves the pointer onto a node. */
  async hover(node: Target): Promise<Outcome> {
    const params = (): Wire => ({
      ref: targetToWire(node),
    });
    return this.act("hover", params);
  }

  /** Drags a node onto a target, or by a distance. */
  async drag(source: Target, target?: Target | null, { dx, dy }: { dx?: number; dy?: number } = {}): Promise<Outcome> {
    const params = (): Wire => ({
      ref: targetToWire(source),
      target: targetToWire(target),
      dx,
      dy,
    });
    return this.act("drag", params);
  }

  /** Holds a finger on a node. */
  async longPress(node: Target, { durationMs }: { durationMs?: number } = {}): Promise<Outcome> {
    const params = (): Wire => ({
      ref: targetToWire(node),
      durationMs,
    });
    return this.act("longPress", params);
  }

  /** Taps a node twice. */
  async doubleClick(node: Target): Promise<Outcome> {
    const params = (): Wire => ({
      ref: targetToWire(node),
    });
    return this.act("doubleClick", params);
  }

  /** Makes a quick stroke on a node or, with no node, in the middle of the screen. */
  async swipe(node?: Target | null, { dx, dy }: { dx?: number; dy?: number } = {}): Promise<Outcome> {
    const params = (): Wire => ({
      ref: targetToWire(node),
      dx,
      dy,
    });
    return this.act("swipe", params);
  }

  /** Moves two fingers apart or together on a node. */
  async pinch(node: Target, scale: number): Promise<Outcome> {
    const params = (): Wire => ({
      ref: targetToWire(node),
      scale,
    });
    return this.act("pinch", params);
  }

  /** Scrolls until a matching node exists and shows, in a virtual or an infinite list too, and gives that node. */
  async scrollTo({ role, name, text, within }: { role?: string; name?: string; text?: string; within?: Target | null } = {}): Promise<Node | undefined> {
    const params = (): Wire => ({
      role,
      name,
      text,
      within: targetToWire(within),
    });
    return (await this.act("scrollTo", params)).node;
  }

  /** Taps a file input, or the button that opens one, and chooses these files. */
  async upload(node: Target, files: UploadFile | readonly UploadFile[]): Promise<Outcome> {
    const params = (): Wire => ({
      ref: targetToWire(node),
      files: filesToWire(listOf(files)),
    });
    return this.act("upload", params);
  }
}
