// The requests that are out with the host. Each ends once: by its answer, a timeout, a dialog or the end.
import { BridgeError, excerpt } from "./errors";

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export type DialogAnswer = (accept: boolean, text?: string) => unknown;

export class Transport {
  /** While an action enters a secret, which a dialog or a driver's error may quote. */
  hidesWords = false;
  private pending = new Set<(error: BridgeError) => void>();
  private dialog?: { message: string; answer: DialogAnswer };
  private ended?: string;

  constructor(readonly timeoutMs: number) {}

  async ask(request: () => unknown): Promise<unknown> {
    this.checkReady();
    let fail!: (error: BridgeError) => void;
    const failure = new Promise((_, reject) => this.pending.add((fail = reject)));
    const late = (): void => fail(new BridgeError("timeout", `the page did not answer in ${this.timeoutMs} ms`));
    const timer = setTimeout(late, this.timeoutMs);
    try {
      return await Promise.race([failure, request()]);
    } catch (error) {
      if (error instanceof BridgeError) throw error;
      const words = this.hidesWords ? "" : ": " + excerpt(error instanceof Error ? error.message : error);
      throw new BridgeError("no_reply", "the script gave no reply" + words);
    } finally {
      clearTimeout(timer);
      this.pending.delete(fail);
    }
  }

  checkReady(): void {
    if (this.ended) throw new BridgeError("gone", this.ended);
    if (this.dialog) throw this.blocked();
  }

  dialogOpened(message: string, answer: DialogAnswer): void {
    this.dialog = { message, answer };
    for (const fail of this.pending) fail(this.blocked());
  }

  async answerDialog(accept: boolean, text?: string): Promise<void> {
    const open = this.dialog;
    this.dialog = undefined;
    this.checkReady();
    if (!open) throw new BridgeError("not_found", "no dialog is open");
    await this.ask(() => open.answer(accept, text));
  }

  end(why: string): void {
    this.ended ??= why;
    for (const fail of this.pending) fail(new BridgeError("gone", why));
  }

  private blocked(): BridgeError {
    const words = this.hidesWords ? "" : ": " + excerpt(this.dialog!.message);
    return new BridgeError("dialog_open", `a dialog is open${words}. Answer it with handleDialog.`);
  }
}
