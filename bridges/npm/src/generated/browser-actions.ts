// Generated from protocol/ by `make generate`. Do not edit.
import type { Bridge } from "../bridge";
import { page } from "../in-page";

/** Taps a node. */
export const click: Bridge["click"] = (...given) => page().click(...given);

/** Taps a point, in CSS pixels of the top viewport. */
export const clickAt: Bridge["clickAt"] = (...given) => page().clickAt(...given);

/** Replaces the content of a field or an editor, or sets a slider or a date. */
export const fill: Bridge["fill"] = (...given) => page().fill(...given);

/** Adds keystrokes to what a field or an editor holds. */
export const type: Bridge["type"] = (...given) => page().type(...given);

/** Chooses options by label or by value. */
export const select: Bridge["select"] = (...given) => page().select(...given);

/** Sets a checkbox, a radio or a switch. */
export const check: Bridge["check"] = (...given) => page().check(...given);

/** Presses a key such as `Enter` or `Shift+Tab` on a node or, with no node, on whatever has the focus. */
export const press: Bridge["press"] = (...given) => page().press(...given);

/** Scrolls the page or a box. With a node and no distance, brings the node into view. */
export const scroll: Bridge["scroll"] = (...given) => page().scroll(...given);

/** Moves the pointer onto a node. */
export const hover: Bridge["hover"] = (...given) => page().hover(...given);

/** Drags a node onto a target, or by a distance. */
export const drag: Bridge["drag"] = (...given) => page().drag(...given);

/** Holds a finger on a node. */
export const longPress: Bridge["longPress"] = (...given) => page().longPress(...given);

/** Taps a node twice. */
export const doubleClick: Bridge["doubleClick"] = (...given) => page().doubleClick(...given);

/** Makes a quick stroke on a node or, with no node, in the middle of the screen. */
export const swipe: Bridge["swipe"] = (...given) => page().swipe(...given);

/** Moves two fingers apart or together on a node. */
export const pinch: Bridge["pinch"] = (...given) => page().pinch(...given);

/** Scrolls until a matching node exists and shows, in a virtual or an infinite list too, and gives that node. */
export const scrollTo: Bridge["scrollTo"] = (...given) => page().scrollTo(...given);

/** Taps a file input, or the button that opens one, and chooses these files. */
export const upload: Bridge["upload"] = (...given) => page().upload(...given);
