"""Print a list for `axbridge compare` of the saved pages that FOLDER/SOURCES.tsv names. Challenges are diagnostics."""

import csv
import json
import sys
from pathlib import Path

folder = Path(sys.argv[1]).resolve()
with (folder / "SOURCES.tsv").open(encoding="utf-8-sig", newline="") as sources:
    targets = [
        {
            "target": str(folder / row["file"]),
            "category": row["category"],
            "language": row["language"],
            "gate": row["category"] != "challenge",
        }
        for row in csv.DictReader(sources, delimiter="\t")
    ]
print(json.dumps({"v": 1, "targets": targets}, indent=1))
