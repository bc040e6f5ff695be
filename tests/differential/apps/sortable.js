import Sortable from "sortablejs";
import { $, show } from "./shared/html.js";

const list = (id, items, extra = () => "") =>
  `<ul id="${id}" aria-label="${id}">${items
    .map((item) => `<li data-id="${item}" style="height: 60px">${extra(item)}${item}</li>`)
    .join("")}</ul>`;

const chores = (options, extra) => ({
  html: list("Chores", ["Wash", "Cook", "Shop", "Sweep"], extra),
  start() {
    const sortable = new Sortable($("ul"), { animation: 150, ...options });
    return () => sortable.toArray();
  },
});

show({
  plain: chores({}),
  delayed: chores({ delay: 300, delayOnTouchOnly: true }),
  handles: chores({ handle: "button" }, (item) => `<button aria-label="Move ${item}">≡</button>`),
  board: {
    html: list("Open", ["Wash", "Cook"]) + list("Done", ["Shop"]),
    start() {
      const lists = [$("#Open"), $("#Done")].map((element) => new Sortable(element, { group: "board" }));
      return () => lists.map((sortable) => sortable.toArray().sort());
    },
  },
});
