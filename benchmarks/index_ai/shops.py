"""Seeded synthetic shops, their questions, and the answer key."""

import random
from dataclasses import dataclass
from itertools import product

COLOURS = ("Amber", "Cobalt", "Ivory", "Jade", "Ochre", "Russet", "Slate", "Umber")
PLACES = ("Basin", "Delta", "Fjord", "Grove", "Heath", "Mesa", "Ridge", "Strait")
SECTIONS = ("Lamps", "Kettles", "Chairs", "Clocks", "Rugs", "Vases")
QUALITIES = ("light", "sturdy", "plain", "quiet", "compact", "repairable", "washable", "hand-finished")
USES = ("small rooms", "daily use", "offices", "travel", "kitchens", "gifts")


@dataclass(frozen=True)
class Question:
    """All that a reader is told."""

    kind: str
    trail: tuple[str, ...]
    """The section and the item that it names."""
    cue: str
    """The words that it would search for."""


@dataclass(frozen=True)
class Entry:
    name: str
    section: str | None
    paragraphs: list[str]
    children: tuple[str, ...] = ()
    partner: str | None = None

    @property
    def text(self) -> str:
        partner = [f"Goes with {self.partner}."] if self.partner else []
        return "\n".join([self.name, *self.paragraphs, *self.children, *partner])


@dataclass(frozen=True)
class Shop:
    name: str
    description: str
    updated: str
    entries: dict[str, Entry]


def make_shop(seed: int) -> tuple[Shop, list[tuple[Question, list[str]]]]:
    """A shop, and one question of each kind with the texts that a right answer must cite."""
    rng = random.Random(seed)
    names = [" ".join(pair) for pair in rng.sample(list(product(COLOURS, PLACES)), rng.randint(12, 60))]
    sections = rng.sample(SECTIONS, rng.randint(3, 6))
    codes = {name: f"P-{rng.randrange(10**6):06}" for name in names}
    entries, trails, partners = {}, {}, {}
    for at, section in enumerate(sections):
        members = tuple(names[at :: len(sections)])
        entries[section] = Entry(section, None, [f"Our range of {section.lower()}:"], members)
        for name in members:
            paragraphs = [_prose(rng) for _ in range(rng.randint(2, 6))] + [f"Part number {codes[name]}."]
            partners[name] = rng.choice([other for other in names if other != name])
            trails[name] = (section, name)
            entries[name] = Entry(name, section, paragraphs, partner=partners[name])
    updated = f"2025-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}"
    shop = Shop(f"Shop {seed}", f"We sell {rng.choice(QUALITIES)} goods for {rng.choice(USES)}.", updated, entries)
    one, other = rng.sample(names, 2)
    listed = entries[rng.choice(sections)]
    return shop, [
        (Question("identity", (), "sell"), [shop.description]),
        (Question("freshness", (), "updated"), [updated]),
        (Question("fact", trails[one], "part number"), [codes[one]]),
        (Question("listing", (listed.name,), "range"), list(listed.children)),
        (Question("cross-reference", trails[other], "goes with"), [partners[other]]),
    ]


def _prose(rng: random.Random) -> str:
    return " ".join(
        f"It is {' and '.join(rng.sample(QUALITIES, 2))}, and was made for {rng.choice(USES)}." for _ in range(4)
    )
