"""Get the HTML that `extract` was pointed at: a URL, a file or standard input."""

from __future__ import annotations

import os
import re
import sys
from dataclasses import replace
from typing import NamedTuple

from ..browser.target import Target
from ..check.visit import Visit
from ..errors import BridgeError, FetchError, excerpt
from ..loading.fetch import fetch
from ..loading.saved_pages import MAX_FILE_SIZE, page_text, read_page

_NOT_A_PAGE = re.compile(
    r"\s*(?:(?:image|audio|video|font)/|application/(?:pdf|zip|(?:[\w.-]+\+)?json))", re.IGNORECASE
)
_NOTHING = "<html></html>"


class Source(NamedTuple):
    html: str
    visit: Visit


def read_local(location: str, visit: Visit) -> Source:
    if location == "-":
        data = sys.stdin.buffer.read(MAX_FILE_SIZE + 1) if sys.stdin else b""
        return Source(page_text(data, source="standard input"), visit)
    target = Target.parse(location)
    assert target.file
    if re.match(r"[\w-]+(\.[\w-]+)*\.(?!x?html?\b)[a-z]{2,}(/|$)", location) and not os.path.lexists(target.file):
        raise BridgeError("bad_request", f"no such file: {target.file}. A URL starts with https:// or http://")
    return Source(read_page(target.file), replace(visit, url=visit.url or target.url, file=str(target.file)))


def read_url(url: str, visit: Visit, timeout: float, user_agent: str) -> Source:
    got = fetch(url, timeout=timeout, user_agent=user_agent)
    visit = replace(visit, url=got.url, requested=got.requested, http_status=got.status, headers=got.headers)
    visit = replace(visit, file=None, rendered=False)
    media_type = got.headers.get("Content-Type", "")
    if not got.body.strip():
        return Source(_NOTHING, visit)
    try:
        if _NOT_A_PAGE.match(media_type):
            raise BridgeError("bad_request", f"the response is {excerpt(media_type)}, not a page")
        return Source(page_text(got.body, got.charset, source="the response"), visit)
    except BridgeError as error:
        if got.status >= 400:
            return Source(_NOTHING, visit)  # The status is the cause.
        raise FetchError("unsupported", error.message) from None
