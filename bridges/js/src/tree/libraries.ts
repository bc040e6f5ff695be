// The handlers that libraries keep in an element's properties. An isolated world sees none of those.

/* eslint-disable @typescript-eslint/no-explicit-any */

const TAP_EVENTS = /click|mousedown|touchstart/;

/** d3 keeps a list in `__on`. Its version 3 has a property for each event, such as `__onclick`. */
export function isD3Handler(el: any, keys: string[]): boolean {
  return keys.some((key) => {
    const store = key.startsWith("__on") && el[key];
    if (!store) return false;
    return Array.isArray(store) ? store.some((listener) => TAP_EVENTS.test(listener.type)) : TAP_EVENTS.test(key);
  });
}

/** Gives nothing if jQuery has no handler for a tap here, and false if all that it has are for descendants. */
export function isJQueryHandler(el: any, keys = Object.keys(el)): boolean | undefined {
  let verdict: boolean | undefined;
  for (const key of keys) {
    const store = key.startsWith("jQuery") && el[key];
    // Version 1 keeps a key to its cache in the property.
    const events = store && (store.events || (window as any).jQuery?.cache?.[store]?.events);
    for (const type of Object.keys(events || {}))
      if (TAP_EVENTS.test(type)) verdict ||= events[type].length > events[type].delegateCount;
  }
  return verdict;
}

/** React gives the container of an app or a portal a handler that does nothing, to make Safari send it clicks. */
export const isReactRoot = (key: string): boolean => /^_+react(Container|RootContainer|Listening)/.test(key);
