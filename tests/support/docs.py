"""The docs as data: their Python examples, headings and links."""

import re
import textwrap
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from support.toolchain import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), ROOT / "bridges/android/README.md", *sorted((ROOT / "docs").rglob("*.md"))]
# tests/appium_suite/test_docs.py runs these, and tests/docs all others.
NEED_A_DRIVER = ["appium.md#appium", "samples.md#read-the-bridges-reply-from-appium"]
# The examples of each of these pages build on one another, so tests/docs/test_guides.py runs them in order.
STEP_BY_STEP = ("first-snapshot.md", "gestures.md", "troubleshooting.md")

_BLOCK = re.compile(
    r"^ *(?P<fence>```+|~~~+) *(?P<language>\w*).*\n(?P<code>(?s:.*?))^ *(?P=fence)$|^#+ (?P<heading>.+)", re.MULTILINE
)
_OUTPUT = re.compile(r"\n\n```\n(.*?)```", re.DOTALL)


@dataclass(frozen=True)
class Example:
    page: Path
    line: int
    code: str
    shown: str | None = None
    """The output that the page shows in a block right below the code."""

    def at(self, addresses: Mapping[str, str]) -> "Example":
        """The example with the test's own addresses, so that it reaches no other server."""
        code = self.code
        for written, real in addresses.items():
            assert written in code, f"{written} is no longer in the example"
            code = code.replace(written, real)
        return replace(self, code=code)

    def run(self, **names: Any) -> dict[str, Any]:
        """Run it with the names that its page takes for granted, and give all names afterwards."""
        exec(compile("\n" * self.line + self.code, str(self.page), "exec"), names)
        return names

    def shows(self, printed: str) -> bool:
        """Whether the page shows this output. A line of `…` stands for any lines."""
        parts = re.split(r"^…\n", self.shown or "", flags=re.MULTILINE)
        return re.fullmatch(r"(?:.*\n)*".join(map(re.escape, parts)), printed) is not None


def _slug(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _numbered(name: str, seen: Counter[str]) -> str:
    seen[name] += 1
    return name if seen[name] == 1 else f"{name}-{seen[name] - 1}"


def anchors(page: Path) -> list[str]:
    """As GitHub makes them."""
    seen: Counter[str] = Counter()
    blocks = _BLOCK.finditer(page.read_text(encoding="utf-8"))
    return [_numbered(_slug(block["heading"]), seen) for block in blocks if block["heading"]]


def links(page: Path) -> list[str]:
    """The targets of relative links and images."""
    prose = re.sub(r"`[^`\n]*`", "", _BLOCK.sub("", page.read_text(encoding="utf-8")))
    targets = re.findall(r"(?:\]\(|^\[[^]]+\]: )([^)\s]+)", prose, re.MULTILINE)
    return [target for target in targets if not re.match(r"[a-z]+:", target)]


def examples() -> dict[str, Example]:
    """Each under its page and heading, such as `actions.md#dialogs`. A second one there ends in `-1`."""
    found: dict[str, Example] = {}
    seen: Counter[str] = Counter()
    for page in PAGES:
        text, heading = page.read_text(encoding="utf-8"), ""
        for block in _BLOCK.finditer(text):
            if block["heading"]:
                heading = _slug(block["heading"])
            elif block["language"].lower().startswith("py"):
                line = text.count("\n", 0, block.start("code"))
                output = _OUTPUT.match(text, block.end())
                example = Example(page, line, textwrap.dedent(block["code"]), output[1] if output else None)
                found[_numbered(f"{page.name}#{heading}", seen)] = example
    return found
