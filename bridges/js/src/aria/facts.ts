// The facts of protocol/aria.yaml, as tables to look up.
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
import { setOf, tableOf } from "../core/strings";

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
