// A small Ionic app, written as any would be: nothing in it is there for the tests.
import "@ionic/core/css/ionic.bundle.css";
import { alertController, loadingController, modalController, toastController } from "@ionic/core";
import { defineCustomElements } from "@ionic/core/loader";

const router = document.querySelector("ion-router");
const copyOf = (template) => document.getElementById(template).content.cloneNode(true);
const show = async (controller, options) => {
  const overlay = await controller.create(options);
  await overlay.present();
  return overlay;
};

async function api(path, body) {
  const reply = await fetch(`/api/${path}`, body && { method: "POST", body: JSON.stringify(body) });
  if (!reply.ok) throw new Error(reply.status === 401 ? "Wrong email or password" : "Something went wrong");
  return reply.json();
}

function definePage(tag, start) {
  class Page extends HTMLElement {
    connectedCallback() {
      if (this.firstChild) return;
      this.append(copyOf(tag));
      start((selector) => this.querySelector(selector), this);
    }
  }
  customElements.define(tag, Page);
}

definePage("sign-in-page", ($) => {
  const [email, password] = [$("[name=email]"), $("[name=password]")];
  $("form").addEventListener("ionInput", () => ($("ion-button").disabled = !email.value || !password.value));
  $("form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const loading = await show(loadingController, { message: "Signing in" });
    try {
      localStorage.user = (await api("login", { email: email.value, password: password.value })).user;
      router.push("/items", "root");
    } catch (error) {
      $("[role=alert]").textContent = error.message;
    }
    loading.dismiss();
  });
});

definePage("list-page", ($) => {
  const list = $("ion-list");
  let latest;

  async function load(start) {
    const request = (latest = api(`items?${new URLSearchParams({ q: $("ion-searchbar").value || "", start })}`));
    const { items, total } = await request;
    if (request !== latest) return;
    if (!start) list.replaceChildren();
    list.append(...items.map(rowOf));
    $("[role=status]").textContent = total ? `${list.children.length} of ${total}` : "Nothing found";
    $("ion-infinite-scroll").disabled = list.children.length >= total;
  }

  function rowOf({ id, name }) {
    const row = copyOf("row").firstElementChild;
    row.querySelector("ion-label").textContent = name;
    row.querySelector("ion-item").setAttribute("href", `#/items/${id}`);
    row.querySelector("ion-item-option").addEventListener("click", async () => {
      await api("delete", { id });
      await load(0);
      show(toastController, { message: `Deleted ${name}`, duration: 3000 });
    });
    return row;
  }

  $("ion-searchbar").addEventListener("ionInput", () => load(0));
  $("ion-infinite-scroll").addEventListener("ionInfinite", async ({ target }) => {
    await load(list.children.length);
    target.complete();
  });
  $("#add").addEventListener("click", async () => {
    const modal = await show(modalController, { component: "new-item", htmlAttributes: { "aria-label": "New item" } });
    const { data } = await modal.onDidDismiss();
    if (data) await api("add", data).then(() => load(0));
  });
  $("#sign-out").addEventListener("click", () => {
    const leave = () => {
      localStorage.clear();
      router.push("/", "root");
    };
    show(alertController, { header: "Sign out?", buttons: ["Stay", { text: "Leave", handler: leave }] });
  });
  load(0);
});

definePage("item-page", async ($, page) => {
  const item = await api(`item?id=${page.item}`);
  $("ion-title").textContent = item.name;
  $("#shelf").textContent = `Shelf: ${item.shelf}`;
  $("#expiry").textContent = `Use by ${item.expiry}`;
  $("#checked").textContent = `Checked at ${new Date().toLocaleTimeString("en-US")}`;
  $("ion-toggle").checked = !!localStorage[`low-${item.id}`];
  $("ion-toggle").addEventListener("ionChange", ({ detail }) => (localStorage[`low-${item.id}`] = detail.checked || ""));
});

definePage("new-item", ($) => {
  $("#cancel").addEventListener("click", () => modalController.dismiss());
  $("#save").addEventListener("click", () =>
    modalController.dismiss({
      name: $("ion-input").value,
      shelf: $("ion-select").value,
      expiry: $("ion-datetime").value.slice(0, 10),
    }),
  );
});

const [signIn, ...guarded] = router.children;
signIn.beforeEnter = () => !localStorage.user || { redirect: "/items" };
for (const route of guarded) route.beforeEnter = () => !!localStorage.user || { redirect: "/" };
defineCustomElements();
