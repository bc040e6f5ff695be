// The error messages of fields that no ARIA ties to them. They are known by their place, and their class, colour or words.
import { errorClasses, errorWords } from "../generated/aria";
import type { Item } from "../read/item";
import { type AxNode, eachNode } from "./node";

const FIELD_ROLES = /^(textbox|searchbox|combobox|listbox|spinbutton|checkbox|radio|switch|slider)$/;
/** A unit, a counter or a button may stand between a field and its message. */
const REACH = 3;
/** Not a price, nor the asterisk of a required field. */
const WORDS = /[^\s!-@[-`{-~€£¥]{2}/;

const hasErrorClass = (item?: Item): boolean => !!item && errorClasses.test(`${item.attr("class")} ${item.attr("id")}`);

function isRed(item: Item): boolean {
  const [red, green, blue] = (item.style.color.match(/[\d.]+/g) || []).map(Number);
  return red > 130 && green < red * 0.5 && blue < red * 0.55;
}

/** `distance` counts from the field to the text, and is -1 for a text just before it. */
function isComplaint({ role, name, item }: AxNode, distance: number): boolean {
  if (role !== "text" || !WORDS.test(name!) || (item.tag === "label" && !hasErrorClass(item))) return false;
  if (hasErrorClass(item) || errorWords.test(name!)) return true;
  return distance > 0 && (hasErrorClass(item.parent) || isRed(item));
}

export function markComplaints(nodes: AxNode[]): void {
  const leaves: AxNode[] = [];
  for (const top of nodes)
    eachNode(top, (node) => (node.interactive || node.role === "text" || node.role === "heading") && leaves.push(node));
  leaves.forEach((field, at) => {
    if (!FIELD_ROLES.test(field.role)) return;
    for (let i = Math.max(at - 1, 0); i <= at + REACH && i < leaves.length; i++) {
      const node = leaves[i];
      if (i > at && (node.role === "heading" || FIELD_ROLES.test(node.role))) break;
      // A message that ARIA ties to the field is on the field's own line.
      if (isComplaint(node, i - at) && !(field.description || "").includes(node.name!)) node.complains = true;
    }
  });
}
