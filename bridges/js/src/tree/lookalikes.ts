// Finds, for controls that look alike, the row or card that tells each from the others.
import { LANDMARKS, NOTICES } from "../aria/facts";
import { roleOf } from "../aria/role";
import { type NodeMap, nodeMap } from "../core/dom";
import { hasText, table } from "../core/strings";
import { visibleText } from "../read/children";
import type { Item } from "../read/item";
import type { AxNode } from "./node";

export const isRow = (item: Item): boolean => /^(row|listitem|article)$/.test(roleOf(item));
export const isRegion = (item: Item): boolean =>
  item.tag === "body" || !!LANDMARKS[roleOf(item)] || !!NOTICES[roleOf(item)];

/** Links that go to the same place do the same thing, so they need no telling apart. */
export function goToOnePlace(group: AxNode[]): boolean {
  const { item } = group[0];
  item.leadsAway ??= !/^(#?$|javascript:)/i.test(item.attr("href"));
  return item.leadsAway && group.every((node, i) => !i || node.item.attr("href") === item.attr("href"));
}

export function groupByLabel(controls: AxNode[]): AxNode[][] {
  const groups: AxNode[][] = [];
  const byRole = table<Record<string, AxNode[] | undefined>>();
  for (const node of controls) {
    const byLabel = (byRole[node.role] ||= table());
    const label = node.name || node.hint || "";
    if (byLabel[label]) byLabel[label].push(node);
    else groups.push((byLabel[label] = [node]));
  }
  return groups;
}

/** The groups of controls with one role and label. A field without a name counts even when it is alone. */
export function lookalikeGroups(controls: AxNode[]): AxNode[][] {
  return groupByLabel(controls).filter((group) =>
    group.length > 1 ? !goToOnePlace(group) : !group[0].name && !/^(link|button|generic)$/.test(group[0].role),
  );
}

/** The ancestors that hold more than one of the group. */
export function sharedAncestors(group: AxNode[]): NodeMap<boolean> {
  const shared = nodeMap<boolean>();
  for (const node of group) {
    let item = node.item.parent;
    for (; item && shared.get(item) === undefined; item = item.parent) shared.set(item, false);
    if (item) shared.set(item, true);
  }
  return shared;
}

/** Each control's card: the widest ancestor that holds none of its look-alikes, or the nearest row with text. */
export function cardsOf(group: AxNode[]): (Item | undefined)[] {
  const shared = sharedAncestors(group);
  return group.map((node) => {
    const ownText = visibleText(node.item).trim();
    let card: Item | undefined;
    for (let item = node.item.parent; item && !shared.get(item) && !isRegion(item); item = item.parent) {
      const text = visibleText(item, ownText.length + 200).trim();
      if (!hasText(text) || text === ownText) continue;
      if (card && text.length > ownText.length + 200 && !isRow(item)) break;
      card = item;
      if (isRow(item) || item.tag === "tr" || group.length === 1) break;
    }
    return card;
  });
}
