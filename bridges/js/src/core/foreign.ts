/** For work on a frame's window, which throws once that frame has gone to another origin. Nothing of ours is left there. */
export function unlessForeign<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
