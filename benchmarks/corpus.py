"""Where saved pages are found. They are not part of this repository."""

import argparse
import os
from pathlib import Path

from . import ROOT

CORPUS = Path(os.environ.get("AXBRIDGE_CORPUS", ROOT.parent / "shared/corpus"))


def add_pages_argument(parser: argparse.ArgumentParser) -> None:
    about = "a folder of .html files; default: $AXBRIDGE_CORPUS/pages"
    parser.add_argument("pages", metavar="FOLDER", nargs="?", type=_pages, default=str(CORPUS / "pages"), help=about)


def _pages(folder: str) -> list[Path]:
    if pages := sorted(Path(folder).glob("*.html")):
        return pages
    raise argparse.ArgumentTypeError(f"{folder} holds no .html files")
