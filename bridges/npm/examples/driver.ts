import { attach } from "axbridge";
import type { Page } from "playwright-core";

export async function checkOut(tab: Page) {
  const bridge = attach((script) => tab.evaluate(script));
  tab.on("dialog", (dialog) =>
    bridge.dialogOpened(dialog.message(), (accept, text) => (accept ? dialog.accept(text) : dialog.dismiss())),
  );
  const page = await bridge.snapshot();
  console.log((await bridge.click(page.find("button", "Checkout"))).text);
}
