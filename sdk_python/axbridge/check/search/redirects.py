"""Takes a result's real address out of the engine's click-counting link."""

from __future__ import annotations

import base64
import re
from urllib.parse import parse_qs, urljoin, urlsplit

from ...basics.urls import without_credentials
from ..visit import LONGEST_URL

_ENGINE_HOST = re.compile(r"(.+\.)?(duckduckgo\.com|bing\.com|startpage\.com|baidu\.com|google(\.com?)?(\.[a-z]{2})?)")
_AD_PATHS = {"/y.js", "/aclk", "/aclick", "/pagead/aclk", "/baidu.php"}
_OWN_PAGES = {"/", "/s", "/search", "/html/", "/lite/", "/sp/search", "/images/search", "/videos/search"}
_TARGET_PARAMETERS = {"/l/": ("uddg",), "/url": ("url", "q"), "/ck/a": ("u",)}
_MAX_WRAPPERS = 3


def real_url(href: str, engine_url: str) -> str:
    """Gives "" for an advertisement, another search, and whatever is not a web address."""
    if len(href) > 4 * LONGEST_URL:  # Each wrapper escapes its target again.
        return ""
    try:
        for _ in range(_MAX_WRAPPERS + 1):
            url = without_credentials(urljoin(engine_url, href.strip()))
            parts = urlsplit(url)
            if parts.scheme not in ("http", "https") or not parts.hostname or not url.isprintable():
                return ""
            if not _ENGINE_HOST.fullmatch(parts.hostname):
                return "" if parts.hostname.endswith(".googleadservices.com") else url
            if parts.path in _AD_PATHS or (parts.path in _OWN_PAGES and parts.query):
                return ""
            if parts.path not in _TARGET_PARAMETERS:
                return url
            href = _target(parts.path, parts.query)
    except ValueError:
        pass
    return ""


def _target(path: str, query: str) -> str:
    values = parse_qs(query)
    target = next((values[name][0] for name in _TARGET_PARAMETERS[path] if name in values), "")
    if not target:
        raise ValueError("a redirect with no target")
    # Bing writes "a1" and then unpadded base64url.
    return base64.urlsafe_b64decode(target[2:] + "==").decode() if target.startswith("a1") else target
