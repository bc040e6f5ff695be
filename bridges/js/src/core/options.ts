// The options of a snapshot, with their defaults. docs/snapshots.md explains them.
const SET = {
  mode: "compact",
  format: "json",
  includeTextNodes: true,
  includeSelectOptions: true,
  pruneCustomElementWrappers: true,
  maxTextLength: 240,
  maxChars: 0,
  maxNodes: 100000,
  redact: [] as string[],
};

/** Only the check of names and types needs these. */
const UNSET = {
  includeTree: false,
  includeBounds: false,
  includeAttributes: false,
  includeSelectors: false,
  includeHidden: false,
  includeUrls: false,
  excludeLikelyAds: false,
  excludeLikelyBoilerplate: false,
  viewportOnly: false,
  root: "",
  cursor: "",
};

export type Options = typeof SET & typeof UNSET;

export const SNAPSHOT_DEFAULTS = (CHECKS_PARAMS ? Object.assign(UNSET, SET) : SET) as Options;
