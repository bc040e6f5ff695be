// The guesses behind excludeLikelyAds and excludeLikelyBoilerplate.
import { adWords, boilerplateRoles, boilerplateWords } from "../generated/aria";
import { roleOf } from "../aria/role";
import { queryAll } from "../core/dom";
import { setOf } from "../core/strings";
import type { Item } from "../read/item";
import type { WalkOptions } from "./walk";

const BOILERPLATE_ROLES = setOf(boilerplateRoles);

export function isExcluded(item: Item, options: WalkOptions): boolean {
  const words = `${item.attr("id")} ${item.attr("class")}`;
  const likely =
    (options.excludeLikelyAds && (adWords.test(`${words} ${item.attr("aria-label")}`) || item.has("data-ad-slot"))) ||
    (options.excludeLikelyBoilerplate && (BOILERPLATE_ROLES[roleOf(item)] || boilerplateWords.test(words)));
  // A class such as "has-ads" on a wrapper must not take the page's content with it.
  return !!likely && !/^(html|body|main)$/.test(item.tag) && !queryAll(item.el, "main,[role=main],article h1").length;
}
