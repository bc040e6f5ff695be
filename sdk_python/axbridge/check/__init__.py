"""The page check: what kind of page this is, and what an agent should do next. lxml loads on the first check."""

from __future__ import annotations

from collections.abc import Sequence

from ..errors import BridgeError, excerpt
from .report import PageCheck
from .visit import Visit, checked_queries


def check_page(
    html: str | bytes,
    url: str | None = None,
    find: str | Sequence[str] = (),
    *,
    http_status: int | None = None,
    rendered: bool = False,
) -> PageCheck:
    """Judge a page's HTML. `rendered` says that a browser gave it, so that a browser is not advised again."""
    from ..loading.saved_pages import page_text
    from ..static.document import Document
    from .judge import judge

    if url is not None and not isinstance(url, str):
        raise BridgeError("bad_request", f"url must be a string, not {excerpt(url)}")
    if http_status is not None and not (isinstance(http_status, int) and 100 <= http_status <= 999):
        raise BridgeError("bad_request", f"http_status must be a number such as 404, not {excerpt(http_status)}")
    visit = Visit(url, checked_queries(find), http_status, rendered=rendered)
    return judge(Document(page_text(html), url), visit)
