// The actions navigate and back, for hosts that can only run scripts; and watch, which waits for a quiet page.
import { refuse } from "../core/errors";
import { isAppUrl, isNavigable } from "../core/urls";
import { BACK, NAVIGATE, WATCH } from "../generated/params";
import { Loading } from "../settle/loading";
import { action } from "./action";

export const navigate = action(NAVIGATE, (act, { url }) => {
  let address = "";
  try {
    address = new URL(url, location.href).href;
  } catch {
    // Refused below.
  }
  const isOwn = isAppUrl(address) && address.startsWith(location.protocol);
  if (!url || !(isNavigable(address) || isOwn))
    refuse("bad_request", "Give an http, https or file URL, or one of the app's own scheme.");
  const inPage = address.includes("#") && address.split("#")[0] === location.href.split("#")[0];
  act.begin();
  if (!inPage) act.leaving = document;
  act.verify = () => inPage || location.href !== act.href || refuse("no_effect", "The page did not navigate in time.");
  location.assign(address);
});

export const back = action(BACK, (act) => {
  const fail = (): never => refuse("no_effect", "There is no earlier page.");
  if (history.length < 2) fail();
  act.begin();
  act.leaving = document;
  act.verify = () => location.href !== act.href || fail();
  history.back();
});

export const watch = action(WATCH, (act, { arrived }) => {
  act.arrived = arrived;
  act.hasCause = false;
  act.waitsForQuiet = true;
  const loading = (act.loading = new Loading());
  act.pending = () => loading.goesOn();
  act.begin();
});
