// The demo shop's whole flow. It needs nothing but a bridge, so it can also run in the page.

function says({ text }, words) {
  if (!text.includes(words)) throw new Error(`expected ${words} in:\n${text}`);
}

export const PASSWORD = "correct horse";

/** `password` is what to fill in: the text, or the name of a secret. */
export async function runShopFlow(bridge, password = PASSWORD) {
  const find = async (...terms) => (await bridge.snapshot()).find(...terms);
  async function inRow(product, role, name) {
    const nodes = (await bridge.snapshot()).nodes();
    const row = nodes.slice(nodes.map((node) => node.name).lastIndexOf(product));
    return row.find((node) => node.role === role && node.name === name);
  }

  says(await bridge.fill(await find("searchbox"), "lamp"), "1 product");
  await bridge.click(await find("button", "Add to cart"));
  says(await bridge.click(await find("button", undefined, { hint: "clear" })), "4 products");
  says(await bridge.click(await inRow("Canvas tote", "button", "Add to cart")), "Cart (2)");
  says(await bridge.fill(await inRow("Canvas tote", "spinbutton", "Quantity"), 3), "$105");
  says(await bridge.click(await inRow("Desk lamp", "button", "Remove")), "$66");
  says(await bridge.select(await find("combobox", /^Count/), "Japan"), "$70");
  says(await bridge.check(await find("checkbox", "gift wrap", { checked: false })), "$73");

  const checkout = await find("button", "Checkout");
  says(await bridge.click(checkout), "3 items to Japan for $73.");
  await bridge.press(null, "Escape");
  await bridge.waitFor({ role: "dialog", gone: true });
  await bridge.click(checkout);
  says(await bridge.click(await bridge.waitFor({ name: "Place order" })), "Order 1 placed");
  says({ text: await bridge.click(checkout).catch((error) => `${error.code} ${error.dispatched}`) }, "disabled no");

  await bridge.fill(await find("textbox", "Email"), "kim@example.org");
  const field = await find("textbox", "Password");
  const seen = (await bridge.fill(field, password)).text + (await bridge.snapshot()).text;
  if (seen.includes(PASSWORD)) throw new Error("the password shows");
  says(await bridge.press(field, "Enter"), "Signed in as kim@example.org");

  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="3" height="2"/>';
  const photo = { name: "box.svg", type: "image/svg+xml", data: new TextEncoder().encode(svg) };
  await bridge.upload(await find("button", "Add a photo"), photo);
  await bridge.waitFor({ text: "Added box.svg, 3 by 2" });

  await bridge.fill(await find("textbox", "Message"), "Where is it?");
  says(await bridge.click(await find("button", "Send")), "You: Where is it?");
  says(await bridge.click(await find("button", "Subscribe")), "pressed");
}
