import IMask from "imask";
import { $, show } from "./shared/html.js";

const field = (label, options, value = "") => ({
  html: `<label>${label} <input value="${value}"></label>`,
  start() {
    const mask = IMask($("input"), options);
    return () => mask.unmaskedValue;
  },
});

show({
  phone: field("Phone", { mask: "+1 (000) 000-0000", lazy: false }),
  oldPhone: field("Phone", { mask: "(000) 000-0000" }, "2025550199"),
  halfPhone: field("Phone", { mask: "(000) 000-0000" }, "415"),
  card: field("Card number", { mask: "0000 0000 0000 0000" }),
  amount: field("Amount", { mask: Number, thousandsSeparator: ",", radix: ".", padFractionalZeros: true, max: 99999 }),
  date: field("Birthday", { mask: Date, lazy: false }),
});
