// Classic scripts, because modules don't load from file:// URLs.
(function () {
  "use strict";

  const PRODUCTS = [
    {
      name: "Stoneware mug",
      price: 14,
      tint: "#fde8d7",
      icon: "M5 6h11v10a3 3 0 0 1-3 3H8a3 3 0 0 1-3-3zM16 9h2a3 3 0 0 1 0 6h-2",
    },
    { name: "Desk lamp", price: 39, tint: "#fdf3c8", icon: "M9 4h6l3 9H6zM12 13v7M8 20h8" },
    { name: "Linen notebook", price: 9, tint: "#dcefe3", icon: "M6 3h12v18H6zM9 3v18M12 8h3" },
    { name: "Canvas tote", price: 22, tint: "#dfe8fb", icon: "M5 9h14l-1 11H6zM9 12V7a3 3 0 0 1 6 0v5" },
  ];
  const GIFT_WRAP = 3;

  const byId = (id) => document.getElementById(id);
  const copyOf = (id) => document.importNode(byId(id).content.firstElementChild, true);
  const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

  // Each product in the cart, with its row.
  const cart = new Map();
  let orders = 0;

  function totals() {
    let items = 0;
    let price = 0;
    cart.forEach((row, product) => {
      const field = row.querySelector("input");
      const quantity = field.validity.valid ? Number(field.value) : 0;
      items += quantity;
      price += quantity * product.price;
    });
    if (items) price += Number(byId("country").selectedOptions[0].dataset.shipping);
    if (items && byId("gift").checked) price += GIFT_WRAP;
    return { items, price };
  }

  function showCart() {
    const { items, price } = totals();
    byId("cart-link").textContent = `Cart (${items})`;
    byId("total").textContent = `Total with shipping: $${price}`;
    byId("empty").hidden = cart.size > 0;
    byId("checkout").disabled = !items || !!byId("lines").querySelector(":invalid");
  }

  function remove(product) {
    cart.get(product).remove();
    cart.delete(product);
    showCart();
  }

  function add(product) {
    if (!cart.has(product)) {
      const row = copyOf("line");
      row.querySelector("span").textContent = product.name;
      row.querySelector("button").addEventListener("click", () => remove(product));
      cart.set(product, byId("lines").appendChild(row));
    }
    cart.get(product).querySelector("input").stepUp();
    byId("receipt").textContent = "";
    showCart();
  }

  function addCard(product) {
    const card = copyOf("product");
    card.querySelector(".picture").style.background = product.tint;
    card.querySelector("path").setAttribute("d", product.icon);
    card.querySelector("h3").textContent = product.name;
    card.querySelector("p").textContent = `$${product.price}`;
    card.querySelector("button").addEventListener("click", () => add(product));
    return byId("products").appendChild(card);
  }

  const cards = PRODUCTS.map(addCard);

  function search(query) {
    cards.forEach((card, index) => {
      card.hidden = !PRODUCTS[index].name.toLowerCase().includes(query.trim().toLowerCase());
    });
    byId("found").textContent = count(cards.filter((card) => !card.hidden).length, "product");
  }

  function setDialog(open, focusId) {
    byId("confirm").hidden = !open;
    document.querySelectorAll("header, main").forEach((part) => {
      part.inert = open;
      part.setAttribute("aria-hidden", String(open));
    });
    byId(focusId).focus();
  }

  byId("query").addEventListener("input", (event) => search(event.target.value));
  byId("search").addEventListener("reset", () => search(""));
  byId("search").addEventListener("submit", (event) => event.preventDefault());
  byId("cart").addEventListener("input", showCart);
  byId("cart").addEventListener("change", showCart);

  byId("checkout").addEventListener("click", () => {
    const { items, price } = totals();
    byId("summary").textContent =
      `${count(items, "item")} to ${byId("country").selectedOptions[0].text} for $${price}.`;
    setDialog(true, "place");
  });
  byId("cancel").addEventListener("click", () => setDialog(false, "checkout"));
  byId("confirm").addEventListener("keydown", (event) => {
    if (event.key === "Escape") setDialog(false, "checkout");
  });
  byId("place").addEventListener("click", () => {
    orders += 1;
    Array.from(cart.keys()).forEach(remove);
    byId("receipt").textContent = `Order ${orders} placed. Thank you!`;
    setDialog(false, "receipt");
  });

  search("");
  showCart();
})();
