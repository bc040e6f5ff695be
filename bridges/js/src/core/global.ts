// The one global that our scripts define, in each document and JavaScript world.
import { table } from "./strings";

export const GLOBAL = "__AXBRIDGE__";

// An element with that id is also found on `window`, but it is not an own property.
if (!Object.getOwnPropertyDescriptor(window, GLOBAL)) Object.defineProperty(window, GLOBAL, { value: table() });
