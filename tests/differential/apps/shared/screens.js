/** The entry of `screens` that the page's query names. */
export const chosen = (screens) => screens[location.search.slice(1)];

/** Tells the suite that the screen is ready, and how to read the library's state as JSON. */
export function expose(read) {
  window.state = read;
}

/** A real request, which the suite's server answers after 400 ms. */
export const request = () => fetch("/slow", { method: "POST" }).then((response) => response.text());

/** `count` names such as "Order 1". */
export const numbered = (word, count) => Array.from({ length: count }, (_, index) => `${word} ${index + 1}`);
