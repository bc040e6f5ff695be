// Names a frame so that its parent and the frame itself arrive at the same name without a message between them.

function indexIn(parent: Window, view: Window): number | "?" {
  try {
    // A page's own `var length` hides the number of its frames, and an index past another origin's last frame throws.
    for (let i = 0; parent[i]; i++) if (parent[i] === view) return i;
  } catch {
    // That was the last one.
  }
  return "?";
}

/** Its index in each parent, from the top. A frame in a shadow root has no index, so there its size is added. */
export function placeOf(view: Window, width: number, height: number): string {
  let path = "";
  // A page's own `var parent` can lead anywhere.
  for (let at = view, levels = 16; levels && at?.parent && at !== window.top; at = at.parent, levels--)
    path = `/${indexIn(at.parent, at)}${path}`;
  return path.includes("?") ? `${path} ${Math.round(width)}x${Math.round(height)}` : path;
}
