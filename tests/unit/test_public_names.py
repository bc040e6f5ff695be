import importlib
import re
from collections import defaultdict

from support.toolchain import ROOT


def test_the_docs_list_exactly_what_is_exported():
    page = (ROOT / "docs/reference/python.md").read_text(encoding="utf-8")
    section = page.split("## What is public")[1].split("##")[0]
    listed = defaultdict(set)
    for module, names in re.findall(r"^\| \[?`([\w.]+)`[^|]*\|(.*)", section, re.MULTILINE):
        listed[module] |= set(re.findall(r"`(\w+)`", names))
    assert len(listed) == 4
    assert listed == {module: set(importlib.import_module(module).__all__) for module in listed}
