"""Benchmarks, each run from the repository's root as python -m benchmarks.NAME. See docs/benchmarks.md."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "tests"))  # For the engines and the loopback server in tests/support.
