import { click, extract } from "axbridge/browser";

export async function checkOut() {
  const page = await extract();
  console.log(page.text);
  const outcome = await click(page.find("button", "Checkout"));
  console.log(outcome.text);
}
