/** The options of a snapshot, with their defaults. docs/snapshots.md explains them. */
export const SNAPSHOT_DEFAULTS = {
  mode: "compact",
  format: "json",
  includeTree: false,
  includeBounds: false,
  includeAttributes: false,
  includeSelectors: false,
  includeHidden: false,
  includeUrls: false,
  includeTextNodes: true,
  includeSelectOptions: true,
  pruneCustomElementWrappers: true,
  excludeLikelyAds: false,
  excludeLikelyBoilerplate: false,
  viewportOnly: false,
  maxTextLength: 240,
  maxChars: 0,
  maxNodes: 100000,
  root: "",
  cursor: "",
  redact: [] as string[],
};

export type Options = typeof SNAPSHOT_DEFAULTS;
