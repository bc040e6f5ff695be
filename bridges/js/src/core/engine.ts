/** For the few habits of WebKit that no feature test can find. */
export const isWebKit = (): boolean => /^Apple/.test(navigator.vendor);
