import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";
import { chosen, expose } from "./screens.js";

/** Renders the component of `screens` that the page's query names. */
export function show(screens) {
  const Screen = chosen(screens);
  createRoot(document.querySelector("main")).render(<Screen />);
}

/** Exposes the value as of the last render, once the screen has had `startMs` to start. */
export function useExposed(value, startMs = 0) {
  const latest = useRef();
  useLayoutEffect(() => void (latest.current = value));
  useEffect(() => {
    const ready = () => expose(() => latest.current);
    if (startMs) setTimeout(ready, startMs);
    else ready();
  }, []);
}

/** `useState` for a screen whose whole state is one value. */
export function useExposedState(initial, startMs) {
  const [value, setValue] = useState(initial);
  useExposed(value, startMs);
  return [value, setValue];
}
