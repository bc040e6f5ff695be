import { chosen, expose } from "./screens.js";

export const $ = (selector) => document.querySelector(selector);

/** Shows the chosen screen. Its `start` sets up the library on its `html`, and gives the reader of the state. */
export async function show(screens, ready = () => {}) {
  const { html, start } = chosen(screens);
  $("main").innerHTML = html;
  await ready();
  expose(await start());
}
