/** Makes a value when it is first asked for. */
export function once<T extends object>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ||= make());
}
