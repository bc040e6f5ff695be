"""Complete a URL, or make one safe to show."""

import re
from urllib.parse import urljoin

from ..errors import BridgeError, excerpt
from .origins import FILE_URL, origin_of

_SCHEME = re.compile(r"[a-z][a-z\d+.-]*:", re.ASCII | re.IGNORECASE)


def without_credentials(url: str) -> str:
    return re.sub(r"^(\w+://)[^/?#]*@", r"\1", url)


def checked_base_url(url: object) -> str | None:
    if url is None or (isinstance(url, str) and _SCHEME.match(url) and origin_of(url) and not FILE_URL.match(url)):
        return url
    shown = excerpt(without_credentials(url) if isinstance(url, str) else url)
    raise BridgeError("bad_request", f"the base URL needs a scheme and a host, as in https://shop.example, not {shown}")


def resolved(url: str, base: str | None) -> str:
    """Complete the URL, as a browser would for a link on the page at `base`."""
    if not base or not isinstance(url, str) or _SCHEME.match(url):
        return url
    # urljoin knows nothing of an app's own scheme.
    scheme, _, rest = base.partition(":")
    try:
        return scheme + urljoin(f"http:{rest}", url).removeprefix("http")
    except ValueError:
        return url
