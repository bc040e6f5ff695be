// The keys of a US keyboard, as events describe them.
import { refuse } from "../core/errors";
import { quote } from "../core/json";
import { tableOf } from "../core/strings";

const NAMED = tableOf({
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Shift: 16,
  Control: 17,
  Alt: 18,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Insert: 45,
  Delete: 46,
  Meta: 91,
  Unidentified: 229,
});

/** Each key's characters without and with Shift, its `code` and its `keyCode`. */
const CHARACTER_KEYS: [string, string, number][] = [
  [" ", "Space", 32],
  [";:", "Semicolon", 186],
  ["=+", "Equal", 187],
  [",<", "Comma", 188],
  ["-_", "Minus", 189],
  [".>", "Period", 190],
  ["/?", "Slash", 191],
  ["`~", "Backquote", 192],
  ["[{", "BracketLeft", 219],
  ["\\|", "Backslash", 220],
  ["]}", "BracketRight", 221],
  ["'\"", "Quote", 222],
];
for (let digit = 0; digit < 10; digit++)
  CHARACTER_KEYS.push([digit + ")!@#$%^&*("[digit], "Digit" + digit, 48 + digit]);
for (let keyCode = 65; keyCode <= 90; keyCode++)
  CHARACTER_KEYS.push([String.fromCharCode(keyCode + 32, keyCode), "Key" + String.fromCharCode(keyCode), keyCode]);

export interface Key {
  key: string;
  code: string;
  keyCode: number;
  /** The modifier keys that go down before it. */
  held: string[];
  /** Its character needs Shift. An on-screen keyboard says so, but sends no events for Shift itself. */
  shifted?: boolean;
}

export const isCharacter = (key: string): boolean => /^.$/u.test(key);
export const isModifier = (key: string): boolean => /^(Shift|Control|Alt|Meta)$/.test(key);

function keyNamed(key: string, held: string[]): Key {
  if (isCharacter(key)) {
    const [characters, code, keyCode] = CHARACTER_KEYS.find(([both]) => both.includes(key)) || ["", "", 0];
    return { key, code, keyCode, held, shifted: characters[1] === key };
  }
  const keyCode = NAMED[key] || (/^F\d\d?$/.test(key) ? 111 + +key.slice(1) : 0);
  if (!keyCode) refuse("bad_request", `Unknown key ${quote(key)}. Give a character, or a name such as Enter.`);
  return { key, code: isModifier(key) ? key + "Left" : key, keyCode, held };
}

/** Reads a character, a key's name, or a chord such as Shift+Tab. */
export function parseKey(chord: string): Key {
  const [, modifiers, name] = /^((?:(?:Shift|Control|Ctrl|Alt|Meta)\+)*)([^]*)$/.exec(chord)!;
  const held = modifiers.replace("Ctrl", "Control").split("+").slice(0, -1);
  return keyNamed(name === "Space" ? " " : name, held);
}
