import "@ionic/core/css/ionic.bundle.css";
import { defineCustomElements } from "@ionic/core/loader";
import { show as showHtml } from "./html.js";

/** A page of an Ionic app, with `overlays` outside its scrolling content. */
export const page = (content, overlays = "") => `<ion-app><ion-content>${content}</ion-content>${overlays}</ion-app>`;

export function show(screens) {
  const loaded = new Promise((resolve) => addEventListener("appload", resolve));
  return showHtml(screens, () => {
    defineCustomElements();
    return loaded;
  });
}
