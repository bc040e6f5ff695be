import Vant from "vant";
import "vant/lib/index.css";
import { createApp, nextTick } from "vue/dist/vue.esm-bundler.js";
import { chosen, expose } from "./screens.js";

/** Mounts the chosen component. The state is its `value`. */
export async function show(screens) {
  const root = createApp(chosen(screens)).use(Vant).mount("main");
  await nextTick();
  expose(() => JSON.parse(JSON.stringify(root.value)));
}
