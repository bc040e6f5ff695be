// Builds elements. Strings only ever become text nodes.

export const byId = <E extends HTMLElement = HTMLElement>(id: string): E => document.getElementById(id) as E;
export const field = (id: string): HTMLInputElement => byId(id);

export function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const el = document.createElement(tag);
  el.className = className;
  el.append(...children);
  return el;
}

/** An element with no text is hidden. */
export function say(id: string, text = ""): void {
  const el = byId(id);
  if (el.textContent !== text) el.textContent = text;
  el.hidden = !text;
}

export const show = (id: string, isShown: unknown): boolean => (byId(id).hidden = !isShown);

const drawn = new Map<string, string>();

/** Draws an element's children only when `data` has changed, so that the focus and a text selection survive. */
export function fill<T>(id: string, data: T, draw: (data: T) => (Node | string)[]): void {
  const json = JSON.stringify(data);
  if (drawn.get(id) === json) return;
  drawn.set(id, json);
  byId(id).replaceChildren(...draw(data));
}

export function button(label: string, action: () => unknown, className = ""): HTMLElement {
  const el = make("button", className, label);
  el.onclick = action;
  return el;
}

export function onSubmit(id: string, action: () => unknown): void {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

export function copies(id: string, text: () => string | Promise<string>): void {
  const el = byId(id);
  const label = el.textContent;
  el.onclick = async () => {
    const wanted = await text();
    el.textContent = await navigator.clipboard.writeText(wanted).then(
      () => "Copied",
      () => "Not allowed",
    );
    setTimeout(() => (el.textContent = label), 1200);
  };
}

/** A line of Python, with its strings and its methods coloured. */
export const python = (code: string): (Node | string)[] =>
  code
    .split(/("(?:[^"\\]|\\.)*"|\w+(?=\())/)
    .map((part, index) => (index % 2 ? make("bdi", part.startsWith('"') ? "string" : "method", part) : part));
