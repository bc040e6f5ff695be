import noUiSlider from "nouislider";
import "nouislider/dist/nouislider.css";
import { $, show } from "./shared/html.js";

const slider = (names, options) => ({
  html: `<div id="slider" style="margin: 40px; ${options.orientation ? "height: 300px" : ""}"></div>`,
  start() {
    const handleAttributes = names.map((name) => ({ "aria-label": name }));
    const api = noUiSlider.create($("#slider"), { range: { min: 0, max: 100 }, step: 10, handleAttributes, ...options });
    return () => api.get(true);
  },
});

show({
  price: slider(["Lowest price", "Highest price"], { start: [20, 80], margin: 20, connect: true }),
  upright: slider(["Heat"], { start: 20, orientation: "vertical", direction: "rtl" }),
  keyless: slider(["Volume"], { start: 20, keyboardSupport: false }),
  uneven: slider(["Distance"], { start: 1, snap: true, range: { min: 1, "25%": 5, "50%": 10, "75%": 50, max: 200 } }),
});
