"""The page as the browser has it, read without axbridge. An element is known by its place in document order."""

from __future__ import annotations

from dataclasses import dataclass

from playwright.sync_api import Page

_ELEMENTS = """() => [...document.querySelectorAll("*")].map(el => {
  let depth = 0;
  for (let up = el; up && up !== document.body; up = up.parentElement) depth++;
  const data = [el, el.parentElement, el.parentElement?.parentElement].flatMap(up => [...(up?.attributes ?? [])])
    .filter(({name}) => /^data-(?!wci-|decoy)/.test(name)).map(({name, value}) => `${name}="${value.slice(0, 48)}"`);
  return {
    tag: el.localName,
    id: el.id,
    kind: [el.localName, ...[...el.classList].slice(0, 2)].join("."),
    label: el.getAttribute("aria-label") ?? "",
    text: el.textContent.replace(/\\s+/g, " ").trim().slice(0, 48),
    data: data.slice(0, 4).join(" "),
    depth,
    listed: document.body.contains(el) && !el.closest("script, style, noscript, svg"),
    control: el.matches("a[href], button, input:not([type=hidden]), select, textarea, [role=button], [onclick]"),
    visible: el.checkVisibility({visibilityProperty: true}),
  };
})"""
_PLACES = """found => { const all = [...document.querySelectorAll("*")]; return found.map(el => all.indexOf(el)) }"""
_PLACE_OF_EACH = f"selectors => ({_PLACES})(selectors.map(one => document.querySelector(one.split(' >>> ')[0])))"


@dataclass(frozen=True)
class Element:
    tag: str
    id: str
    kind: str
    label: str
    text: str
    data: str
    depth: int
    listed: bool
    control: bool
    visible: bool

    @property
    def looks(self) -> tuple[str, str]:
        return self.tag, self.label or self.text


def elements(page: Page) -> list[Element]:
    return [Element(**fields) for fields in page.evaluate(_ELEMENTS)]


def places(page: Page, selector: str) -> list[int]:
    """Of all that a CSS or Playwright selector matches."""
    return list(page.locator(f"css={selector}").evaluate_all(_PLACES))


def place_of_each(page: Page, selectors: list[str]) -> list[int]:
    return list(page.evaluate(_PLACE_OF_EACH, selectors))
