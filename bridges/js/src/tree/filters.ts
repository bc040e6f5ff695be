// The guesses behind excludeLikelyAds and excludeLikelyBoilerplate.
import { adWords, boilerplateRoles, boilerplateWords } from "../../../../sdk_python/axbridge/data/aria.json";
import { roleSet } from "../aria/facts";
import { roleOf } from "../aria/role";
import { queryAll } from "../core/dom";
import type { Options } from "../core/options";

import type { Item } from "../read/item";

const AD = new RegExp(adWords, "i");
const BOILERPLATE = new RegExp(boilerplateWords, "i");
const BOILERPLATE_ROLES = roleSet(boilerplateRoles);

export function isExcluded(item: Item, options: Options): boolean {
  const words = `${item.attr("id")} ${item.attr("class")}`;
  const likely =
    (options.excludeLikelyAds && (AD.test(`${words} ${item.attr("aria-label")}`) || item.has("data-ad-slot"))) ||
    (options.excludeLikelyBoilerplate && (BOILERPLATE_ROLES[roleOf(item)] || BOILERPLATE.test(words)));
  // A class such as "has-ads" on a wrapper must not take the page's content with it.
  return !!likely && !/^(html|body|main)$/.test(item.tag) && !queryAll(item.el, "main,[role=main],article h1").length;
}
