"""Serve a saved page so that it runs no script and asks for nothing, on any engine."""

import re
from pathlib import Path

from axbridge.loading.saved_pages import read_page
from support.server import Server

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    "X-DNS-Prefetch-Control": "off",
}
# A policy stops neither a refresh nor a resource hint, so the words that ask for them are spoilt.
_UNSTOPPED = re.compile(r"\b(?=http-equiv|preconnect|dns-prefetch|prerender)", re.IGNORECASE)


def serve(server: Server, file: Path) -> str:
    return server.add(_UNSTOPPED.sub("no-", read_page(file)).encode(errors="replace"), headers=_HEADERS)
