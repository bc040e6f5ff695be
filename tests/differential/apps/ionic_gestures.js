import { $ } from "./shared/html.js";
import { page, show } from "./shared/ionic.js";
import { numbered, request } from "./shared/screens.js";

const FOODS = ["Rice", "Beans", "Salt"];
const items = (labels, end = "") =>
  labels.map((label) => `<ion-item><ion-label>${label}</ion-label>${end}</ion-item>`).join("");
const labels = () => [...document.querySelectorAll("ion-label")].map((label) => label.textContent);

const sliding = (food) => `<ion-item-sliding>${items([food])}
  <ion-item-options><ion-item-option color="danger">Delete</ion-item-option></ion-item-options>
</ion-item-sliding>`;

show({
  sliding: {
    html: page(`<ion-list>${FOODS.map(sliding).join("")}</ion-list>`),
    start() {
      for (const option of document.querySelectorAll("ion-item-option")) {
        option.addEventListener("click", () => option.closest("ion-item-sliding").remove());
      }
      return labels;
    },
  },
  reorder: {
    html: page(`<ion-list><ion-reorder-group disabled="false">
      ${items(FOODS, '<ion-reorder slot="end"></ion-reorder>')}
    </ion-reorder-group></ion-list>`),
    start() {
      addEventListener("ionItemReorder", ({ detail }) => detail.complete());
      return labels;
    },
  },
  refresh: {
    html: page(`<ion-refresher slot="fixed"><ion-refresher-content></ion-refresher-content></ion-refresher>
      <ion-list>${items(["Old message"])}</ion-list>`),
    start() {
      addEventListener("ionRefresh", async ({ target }) => {
        await request();
        $("ion-list").insertAdjacentHTML("afterbegin", items(["New message"]));
        target.complete();
      });
      return labels;
    },
  },
  feed: {
    html: page(`<ion-list>${items(numbered("Post", 25))}</ion-list>
      <ion-infinite-scroll><ion-infinite-scroll-content></ion-infinite-scroll-content></ion-infinite-scroll>`),
    start() {
      addEventListener("ionInfinite", async ({ target }) => {
        await request();
        $("ion-list").insertAdjacentHTML("beforeend", items(numbered("Post", 50).slice(25)));
        target.complete();
        target.disabled = true;
      });
      return () => labels().length;
    },
  },
  sheet: {
    html: page(
      `<ion-button id="open">Filters</ion-button>`,
      `<ion-modal trigger="open" initial-breakpoint="0.5"><h2>Filter by price</h2></ion-modal>`,
    ),
    start() {
      let status = "unopened";
      $("ion-modal").breakpoints = [0, 0.5, 1];
      addEventListener("ionModalDidPresent", () => (status = "open"));
      addEventListener("ionModalDidDismiss", ({ detail }) => (status = `closed by ${detail.role}`));
      return () => status;
    },
  },
  toast: {
    html: page(`<ion-button>Pay</ion-button>`, `<ion-toast message="Card declined" duration="700"></ion-toast>`),
    start() {
      let shown = false;
      $("ion-button").addEventListener("click", async () => {
        await request();
        await $("ion-toast").present();
        shown = true;
      });
      return () => shown;
    },
  },
});
