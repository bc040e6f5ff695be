"""Source constants. Node runs the TypeScript one; the others are compared with each language's rules."""

import json
import re
import shutil
import subprocess

import pytest

import axbridge
from axbridge.scripts.sources import as_source
from support.toolchain import missing

AWKWARD = '"\\(x) $a ${b}\n\0é😀'


@pytest.mark.parametrize(
    ("language", "literal"),
    [
        ("kotlin", r'"\"\\(x) \$a \${b}\u000a\u0000\u00e9\ud83d\ude00"'),
        ("swift", r'"\"\\(x) $a ${b}\u{a}\u{0}\u{e9}\u{1f600}"'),
        ("dart", r'"\"\\(x) \$a \${b}\u{a}\u{0}\u{e9}\u{1f600}"'),
    ],
)
def test_escapes(language, literal):
    assert literal in as_source(AWKWARD, language, "script")


def test_node_reads_the_typescript_constant_back():
    script = axbridge.create_runtime_script() + AWKWARD + "`\u2028"
    module = as_source(script, "typescript", "S").replace("S: string", "S", 1) + "process.stdout.write(S)"
    node = shutil.which("node") or missing("Node")
    done = subprocess.run([node, "--input-type=module"], input=module.encode(), capture_output=True, check=True)
    assert done.stdout.decode() == script


@pytest.mark.parametrize("unit", ["a", "\0", "한", "😀", '\\"$'])
def test_no_kotlin_constant_passes_the_jvm_limit(unit):
    script = unit * 70_000
    source = as_source(script, "kotlin", "S")
    parts = [json.loads(part.replace("\\$", "$")) for part in re.findall(r'^ +(".*"),$', source, re.MULTILINE)]
    assert "".join(parts) == script
    # Modified UTF-8 spends two bytes on NUL, and six on a character outside the basic plane.
    sizes = [len(part.encode()) + part.count("\0") + 2 * part.count("😀") for part in parts]
    assert max(sizes) <= 65_535
