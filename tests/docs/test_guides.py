"""A reader who types a guide's examples in order sees the output that the guide shows."""

import pytest
import yaml

from support.docs import examples
from support.toolchain import ROOT


def steps_of(prefix):
    steps = [example for name, example in examples().items() if name.startswith(prefix)]
    assert steps, f"{prefix} has no examples"
    return steps


@pytest.fixture
def follow(playwright, browser, capsys, monkeypatch):
    """Runs the steps in the shared browser, because a thread can have only one Playwright."""
    monkeypatch.chdir(ROOT)
    names = {"playwright": playwright, "browser": browser}

    def run(first, *rest):
        shared = {"sync_playwright().start()": "playwright", "playwright.chromium.launch()": "browser"}
        for step in [first.at(shared), *rest]:
            names.update(step.run(**names))
            printed = capsys.readouterr().out
            assert step.shows(printed), f"{step.page.name}, line {step.line}, prints:\n{printed}"

    yield run
    if "page" in names:
        names["page"].close()


@pytest.mark.parametrize("guide", ["first-snapshot.md", "gestures.md"])
def test_a_guide_can_be_followed(follow, guide):
    follow(*steps_of(guide))


def test_the_shop_fails_as_the_troubleshooting_guide_says(follow):
    follow(*steps_of("first-snapshot.md#read-it-from-python"), *steps_of("troubleshooting.md"))


def test_the_troubleshooting_guide_covers_every_error_code():
    guide = (ROOT / "docs/guides/troubleshooting.md").read_text(encoding="utf-8")
    first_cells = "".join(line.split("|")[1] for line in guide.splitlines() if line.startswith("|"))
    codes = yaml.safe_load((ROOT / "protocol/errors.yaml").read_bytes())
    assert [code for code in codes if f"`{code}`" not in first_cells] == []
