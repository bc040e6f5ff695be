import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";
import { chosen, expose } from "./screens.js";

/** Renders the component of `screens` that the page's query names. */
export function show(screens) {
  const Screen = chosen(screens);
  createRoot(document.querySelector("main")).render(<Screen />);
}

/** Exposes the value as of the last render. */
export function useExposed(value) {
  const latest = useRef();
  useLayoutEffect(() => void (latest.current = value));
  useEffect(() => expose(() => latest.current), []);
}

/** `useState` for a screen whose whole state is one value. */
export function useExposedState(initial) {
  const [value, setValue] = useState(initial);
  useExposed(value);
  return [value, setValue];
}
