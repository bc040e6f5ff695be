// The table of ARIA facts that the static extractor reads too.
import {
  cellRoles,
  checkableRoles,
  controlRoles,
  globalAttributes,
  inputRoles,
  landmarkRoles,
  nameFromContentRoles,
  noticeRoles,
  opaqueRoles,
  rangeRoles,
  roles,
  roleSynonyms,
  tagRoles,
  textRoles,
} from "../../../../sdk_python/axbridge/data/aria.json";
import { table, wordSet } from "../core/strings";

/** Reads "key:value key:value". */
export function pairs(text: string): Record<string, string | undefined> {
  const map = table<string>();
  for (const pair of text.split(" ")) map[pair.split(":")[0]] = pair.split(":")[1];
  return map;
}

export const ROLES = wordSet(roles);
export const ROLE_SYNONYMS = pairs(roleSynonyms);
export const TAG_ROLES = pairs(tagRoles);
export const INPUT_ROLES = pairs(inputRoles);
export const CONTROLS = wordSet(controlRoles);
export const LANDMARKS = wordSet(landmarkRoles);
export const NOTICES = wordSet(noticeRoles);
export const CELLS = wordSet(cellRoles);
export const NAMED_BY_CONTENT = wordSet(nameFromContentRoles);
/** Containers whose content is no part of an ancestor's name. */
export const OPAQUE = wordSet(opaqueRoles);
export const CHECKABLE = wordSet(checkableRoles);
export const RANGES = wordSet(rangeRoles);
export const TEXT_FIELDS = wordSet(textRoles);
export const GLOBAL_ATTRIBUTES = wordSet(globalAttributes);
