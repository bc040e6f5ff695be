// Replaces built-in functions. A proxy keeps their name, length, properties and errors.

/* eslint-disable @typescript-eslint/no-explicit-any */

/** `proceed` calls the original, with the same arguments unless others are given. */
export type Hook = (proceed: (args?: any[]) => any, args: any[], self: any) => unknown;

/** `path` leads from the window to a function, as in "XMLHttpRequest.prototype.send". One that is missing is skipped. */
export type Patch = (path: string, hook: Hook) => void;

/** Each patch adds what undoes it to `undo`. */
export function patcher(view: Window, undo: (() => void)[]): Patch {
  return (path, hook) => {
    const steps = path.split(".");
    const key = steps.pop()!;
    const holder = steps.reduce((at: any, step) => at && at[step], view);
    const found = holder && Object.getOwnPropertyDescriptor(holder, key);
    if (!found || !found.writable || typeof found.value !== "function") return;
    const original = found.value;
    const proxy: unknown = new Proxy(original, {
      apply: (_, self, args) => hook((given = args) => Reflect.apply(original, self, given), args, self),
      construct: (_, args, kind) =>
        hook(
          (given = args) => Reflect.construct(original, given, kind === proxy ? original : kind),
          args,
          null,
        ) as object,
    });
    holder[key] = proxy;
    // If the page has wrapped it meanwhile, the page's wrapper stays, and the hook under it passes calls on.
    undo.push(() => holder[key] === proxy && (holder[key] = original));
  };
}

/** A hook that only takes note of a call that succeeded, and may give another result. The page hears of no error in it. */
export const afterwards =
  (note: (result: any, args: any[], self: any) => unknown): Hook =>
  (proceed, args, self) => {
    const result = proceed();
    try {
      return note(result, args, self) ?? result;
    } catch {
      return result;
    }
  };
