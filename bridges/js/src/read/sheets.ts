// Spares a kept reading its pass over styles, where the document's style sheets show that no style can have changed.
import { invoke, queryAll } from "../core/dom";

/** Each costs a search of the document. */
const MAX_SEARCHES = 40;
/** Without one of these, only a change of the element or an ancestor can change what a selector matches. */
const UNSTEADY = /[:+~]/;
/** Properties that no style fact depends on. */
const PAINT = /color$|^(background|border|box-shadow|fill|font|margin|outline|padding|stroke|transform|transition)/;
const GENERATED = /::?(before|after)\b/;

/** Lists all that styles depend on. It throws if it meets what it can't list. */
class Listing {
  state: unknown[] = [];
  private searches = MAX_SEARCHES;

  constructor(private rules: number) {}

  addSheet(sheet: CSSStyleSheet): void {
    this.state.push(sheet.disabled, matchMedia(sheet.media.mediaText).matches);
    this.addRules(sheet.cssRules);
  }

  private addRules(rules: CSSRuleList): void {
    if ((this.rules -= rules.length) < 0) throw new Error();
    for (let i = 0; i < rules.length; i++) this.addRule(rules[i]);
  }

  private addRule(rule: CSSRule): void {
    const { cssRules, styleSheet, media, selectorText, style } = rule as CSSStyleRule & CSSImportRule;
    this.state.push(rule.cssText);
    if (styleSheet) this.addSheet(styleSheet);
    if (media) this.state.push(matchMedia(media.mediaText).matches);
    if (media || rule instanceof CSSSupportsRule) this.addRules(cssRules || []);
    // Containers, scopes and nested rules.
    else if (cssRules?.length && !(rule instanceof CSSKeyframesRule)) throw new Error();
    else if (UNSTEADY.test(selectorText || "") && ![...style].every((name) => PAINT.test(name)))
      for (const selector of selectorText.split(/,(?![^(]*\))/)) this.addMatches(selector);
  }

  private addMatches(selector: string): void {
    if (!UNSTEADY.test(selector.replace(GENERATED, ""))) return;
    if (--this.searches < 0) throw new Error();
    this.state.push(selector);
    // Any element is the nth child, so this finds those that have the pseudo-element.
    for (const el of queryAll(document, selector.replace(GENERATED, ":nth-child(n)"))) this.state.push(el);
  }
}

/**
 * While this list stays the same, so do the style facts of the elements that no mutation has touched. It gives nothing
 * during an animation, for a sheet of another origin, and where a look at the styles of so many `items` is cheaper.
 */
export function styleState(items: number): unknown[] | undefined {
  // A rule costs about as much to look at as two elements' styles.
  const listing = new Listing(items / 2);
  try {
    if (invoke(document, "getAnimations").length) return undefined;
    for (const sheet of [...document.styleSheets, ...(document.adoptedStyleSheets || [])]) listing.addSheet(sheet);
  } catch {
    return undefined;
  }
  return listing.state;
}
