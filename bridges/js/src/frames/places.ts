// Names a frame so that its parent and the frame itself arrive at the same name without a message between them.

const MAX_NESTING = 16;

function indexPath(from: Window, wanted: Window, levels = MAX_NESTING): string | undefined {
  if (from === wanted) return "";
  try {
    // A page's own `var length` hides the number of its frames, and an index past another origin's last frame throws.
    for (let i = 0; levels && from[i]; i++) {
      const rest = indexPath(from[i], wanted, levels - 1);
      if (rest !== undefined) return `/${i}${rest}`;
    }
  } catch {
    // That was the last one.
  }
  return undefined;
}

/** A frame in a shadow root has no index, so it is known by its size. */
export const placeOf = (view: Window, width: number, height: number): string =>
  indexPath(window.top!, view) ?? `${Math.round(width)}x${Math.round(height)}`;
