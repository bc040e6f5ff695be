import { $ } from "./shared/html.js";
import { page, show } from "./shared/ionic.js";

const each = (items, tag) => items.map((item) => `<${tag} value="${item}">${item}</${tag}>`).join("");
const SIZES = each(["S", "M", "L", "XL"], "ion-select-option");

/** A screen with one control, whose property is the state. */
const control = (tag, attributes, children = "", property = "value") => ({
  html: page(`<div style="padding: 30px"><${tag} ${attributes}>${children}</${tag}></div>`),
  start: () => () => $(tag)[property] ?? null,
});

show({
  segment: control("ion-segment", 'value="All"', each(["All", "Missed", "Saved"], "ion-segment-button")),
  alertSelect: control("ion-select", 'label="Size" value="XL"', SIZES),
  sheetSelect: control("ion-select", 'label="Size" interface="action-sheet"', SIZES),
  popoverSelect: control("ion-select", 'label="Size" interface="popover"', SIZES),
  multipleSelect: control("ion-select", 'label="Sizes" multiple', SIZES),
  range: control("ion-range", 'aria-label="Volume" value="20" step="10" snaps'),
  toggle: control("ion-toggle", "", "Backups", "checked"),
  code: control("ion-input-otp", 'length="6"'),
  calendar: control("ion-datetime", 'presentation="date" value="2030-03-10" max="2031" locale="en-US"'),
  wheel: {
    html: page(`<ion-picker><ion-picker-column aria-label="Pet" value="Cat">
      ${each(["Cat", "Dog", "Fish", "Bird", "Snake", "Horse"], "ion-picker-column-option")}
    </ion-picker-column></ion-picker>`),
    start: () => () => $("ion-picker-column").value,
  },
});
