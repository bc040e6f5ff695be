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
} from "../generated/aria";
import { setOf, table, tableOf } from "../core/strings";

/** Reads "key:value key:value". A key alone is its own value. */
export function pairs(text: string): Record<string, string | undefined> {
  const map = table<string>();
  for (const pair of text.split(" ")) map[pair.split(":")[0]] = pair.split(":").pop();
  return map;
}

export const ROLES = setOf(roles);
export const ROLE_SYNONYMS = tableOf(roleSynonyms);
export const TAG_ROLES = tableOf(tagRoles);
export const INPUT_ROLES = tableOf(inputRoles);
export const CONTROLS = setOf(controlRoles);
export const LANDMARKS = setOf(landmarkRoles);
export const NOTICES = setOf(noticeRoles);
export const CELLS = setOf(cellRoles);
export const NAMED_BY_CONTENT = setOf(nameFromContentRoles);
/** Containers whose content is no part of an ancestor's name. */
export const OPAQUE = setOf(opaqueRoles);
export const CHECKABLE = setOf(checkableRoles);
export const RANGES = setOf(rangeRoles);
export const TEXT_FIELDS = setOf(textRoles);
/** Without their "aria-". */
export const GLOBAL_ATTRIBUTES = setOf(globalAttributes);
