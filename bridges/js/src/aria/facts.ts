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
import { table, type WordSet, wordSet } from "../core/strings";

/** Reads "key:value key:value". A key alone is its own value. */
export function pairs(text: string): Record<string, string | undefined> {
  const map = table<string>();
  for (const pair of text.split(" ")) map[pair.split(":")[0]] = pair.split(":").pop();
  return map;
}

const ROLE_LIST = (roles + " iframe").split(" ");

/** The build writes a list of roles as one character a role. */
export function roleSet(packed: string): WordSet {
  const set = table<true>();
  for (let i = 0; i < packed.length; i++) set[ROLE_LIST[packed.charCodeAt(i) - 32]] = true;
  return set;
}

export const ROLES = wordSet(roles);
export const ROLE_SYNONYMS = pairs(roleSynonyms);
export const TAG_ROLES = pairs(tagRoles);
export const INPUT_ROLES = pairs(inputRoles);
export const CONTROLS = roleSet(controlRoles);
export const LANDMARKS = roleSet(landmarkRoles);
export const NOTICES = roleSet(noticeRoles);
export const CELLS = roleSet(cellRoles);
export const NAMED_BY_CONTENT = roleSet(nameFromContentRoles);
/** Containers whose content is no part of an ancestor's name. */
export const OPAQUE = roleSet(opaqueRoles);
export const CHECKABLE = roleSet(checkableRoles);
export const RANGES = roleSet(rangeRoles);
export const TEXT_FIELDS = roleSet(textRoles);
/** Without their "aria-". */
export const GLOBAL_ATTRIBUTES = wordSet(globalAttributes);
