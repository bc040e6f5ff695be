// react-native-webview's injectJavaScript gives no result, so each script posts its own.
import { quote } from "../../js/src/core/json";
import type { BridgeError } from "./core/errors";
import { denied, notLoaded, type Origins } from "./core/origins";
import { randomId } from "./core/session";

const PREFIX = "axbridge:";
/** While a script is unanswered, another follows it this often. */
const PROBE_MS = 500;
const MAX_WAITING = 100;

interface Waiting {
  resolve(reply: unknown): void;
  reject(error: BridgeError): void;
}

export class Injection {
  /** By a token that no frame can guess, the oldest first. */
  private waiting = new Map<string, Waiting>();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private inject: (script: string) => void,
    private origins: Origins,
  ) {}

  evaluate(script: string): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const token = randomId();
      // iOS reports a script whose value it can't serialize as an error.
      this.inject(`window.ReactNativeWebView.postMessage(${quote(`${PREFIX}${token}:`)}+${script});true`);
      this.waiting.set(token, { resolve, reject });
      this.probeSoon();
    });
  }

  /** Tells whether a message is meant for axbridge. Any frame can post one, with any data. */
  take(data: unknown, url: string): boolean {
    if (typeof data !== "string" || !data.startsWith(PREFIX)) return false;
    const token = data.slice(PREFIX.length, data.indexOf(":", PREFIX.length));
    const answered = this.waiting.get(token);
    if (!answered) return true;
    // Scripts run in order, so each one before this was lost with a document.
    for (const [earlier, { resolve }] of this.waiting) {
      this.waiting.delete(earlier);
      if (earlier === token) break;
      resolve(null);
    }
    // A page that is denied can read the token, but the platform says where its reply came from.
    if (this.origins.allows(url)) answered.resolve(data.slice(PREFIX.length + token.length + 1));
    else answered.reject(data.includes('"load_failed"') ? notLoaded() : denied());
    return true;
  }

  close(): void {
    clearTimeout(this.timer);
    this.waiting.clear();
  }

  private probeSoon(): void {
    clearTimeout(this.timer);
    const probe = (): unknown =>
      this.waiting.size > 0 && this.waiting.size < MAX_WAITING && this.evaluate('""').catch(() => {});
    this.timer = setTimeout(probe, PROBE_MS);
  }
}
