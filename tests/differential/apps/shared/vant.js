import Vant from "vant";
import "vant/lib/index.css";
import { createApp } from "vue/dist/vue.esm-bundler.js";
import { chosen, expose } from "./screens.js";

/** Tabs take four frames to move to their first page, and drop a touch that comes meanwhile. */
const START_FRAMES = 6;

/** Mounts the chosen component. The state is its `value`. */
export async function show(screens) {
  const root = createApp(chosen(screens)).use(Vant).mount("main");
  for (let frame = 0; frame < START_FRAMES; frame++) await new Promise(requestAnimationFrame);
  expose(() => JSON.parse(JSON.stringify(root.value)));
}
