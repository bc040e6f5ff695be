// Takes the copies of secrets out of a tree, before anything matches or shortens its texts.
import { hideValues } from "../secrets/scrub";
import { type AxNode, eachNode } from "./node";

const TEXTS = ["name", "hint", "value", "placeholder", "description"] as const;

export function hideSecrets(tree: AxNode): void {
  const { secrecy } = tree.item.frame.reading;
  const values = secrecy.values();
  if (!values.length) return;
  const inRevealed = secrecy.values(true);
  eachNode(tree, (node) => {
    for (const key of TEXTS) node[key] &&= hideValues(node[key], node.item.revealed ? inRevealed : values);
  });
}
