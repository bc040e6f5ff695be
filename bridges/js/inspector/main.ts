// The inspector's page. This file has its top bar, and the banner that tells of trouble.
import "./cards";
import { byId, field, onSubmit, say, show } from "./dom";
import { isLive, model, onChange } from "./model";
import "./pointing";
import { act, follow, order } from "./server";

const STATUSES: Record<string, [label: string, tone: string, title?: string]> = {
  live: ["Live", "good"],
  opening: ["Starting", "", "Starting a new session…"],
  dialog: ["Dialog", "warn", "The page shows a dialog:"],
  stuck: ["No answer", "warn", "The page can't be read just now:"],
  ended: ["Ended", "bad", "The session has ended, and this is the last that was seen of it."],
  lost: ["Disconnected", "bad", "axbridge inspect has stopped. Run it again, and open the new address."],
};

const address = field("address");
const navigate = (url: string) => act({ method: "navigate", text: url });

function answer(isOn: boolean): void {
  const text = field("dialog-text").value;
  field("dialog-text").value = "";
  void act({ method: "handleDialog", isOn, ...(isOn && text ? { text } : {}) });
}

onSubmit("address-bar", () => {
  const typed = address.value.trim();
  const scheme = /^(localhost|[\d.]+)([:/]|$)/.test(typed) ? "http://" : "https://";
  void navigate(/^(\w+:\/\/|about:)/.test(typed) ? typed : scheme + typed);
  address.blur();
});
byId("back").onclick = () => act({ method: "back" });
byId("reload").onclick = () => navigate(model.state.url!);
onSubmit("banner", () => answer(true));
byId("dismiss").onclick = () => answer(false);
byId("reopen").onclick = () => order({ do: "reopen" });

onChange(() => {
  const { status = "opening", trouble, url = "", title } = model.state;
  const [label, tone, heading] = STATUSES[status];
  document.title = `${title || "Live page"} · axbridge inspector`;
  document.body.classList.toggle("ended", tone === "bad");
  document.body.classList.toggle("working", model.working > 0);
  say("status", label);
  byId("status").className = `badge ${tone}`;
  if (document.activeElement !== address) address.value = url;
  // A page that is stuck can still be left.
  for (const id of ["back", "reload", "address"]) field(id).disabled = !isLive() && status !== "stuck";
  field("copy-tree").disabled = !isLive();
  show("banner", heading);
  byId("banner").className = `banner notice ${tone}`;
  say("banner-title", heading);
  say("banner-text", status === "lost" || status === "opening" ? "" : trouble);
  show("dialog-answers", status === "dialog");
  show("reopen", status === "ended");
});

void follow();
