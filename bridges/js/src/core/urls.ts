// Which addresses a page may be sent to.
import { APP_URL, NAVIGABLE_URL } from "../generated/messages";

export const isNavigable = (url: string): boolean => new RegExp(NAVIGABLE_URL, "i").test(url);

/** It has a scheme that may be an app's own. */
export const isAppUrl = (url: string): boolean => new RegExp(APP_URL, "i").test(url);
