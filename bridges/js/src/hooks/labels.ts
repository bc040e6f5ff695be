// Names a request in a few words.

/** `address` is whatever `fetch` takes. */
export function linkTo(view: Window, address: unknown): HTMLAnchorElement {
  const link = view.document.createElementNS("http://www.w3.org/1999/xhtml", "a") as HTMLAnchorElement;
  link.href = typeof address === "string" ? address : (address as URL)?.href || (address as Request)?.url || "";
  return link;
}

/** A query may hold a secret, so only the path is kept. */
export function requestLabel(view: Window, method: unknown, address: unknown): string {
  const link = linkTo(view, address);
  const path = /^https?:/.test(link.protocol) ? link.pathname : link.protocol;
  return `${typeof method === "string" ? method.toUpperCase() : "GET"} ${path}`;
}
