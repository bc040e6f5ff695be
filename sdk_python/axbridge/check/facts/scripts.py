"""What the page's scripts give away: embedded state and API endpoints. Never a value, since any may be a token."""

from __future__ import annotations

import json
import re
from urllib.parse import parse_qsl, quote, urlsplit

from lxml.html import HtmlElement

from ...static.document import Document
from .entries import Facts, capped, clip, filled, tokens, web_url

_STATE = re.compile(
    r"\b(?:window|self|globalThis)\.(__\w{1,40}(?:__|[Ss]tate|[Dd]ata|Context)|__next_f)\s{0,3}(?:=(?!=)|\.push\()"
)
_PLAIN_NAME = re.compile(r"[A-Za-z_$][A-Za-z_$-]{0,29}")
_CALL = re.compile(
    r"""(?:\bfetch|\baxios(?:\.\w{3,6})?|\$\.(?:getJSON|get|post|ajax))\(\s{0,20}["']((?:https?:)?/[^"'\s]{1,300})["']"""
    r"""|\.open\(\s{0,20}["'][A-Z]{3,6}["'],\s{0,20}["']((?:https?:)?/[^"'\s]{1,300})["']"""
)
_QUOTED_URL = re.compile(r"""["']((?:https?:)?/[^"'\s<>\\]{1,300})(?=["'])""")
_API = re.compile(r"//api\.|/(?:api|graphql|wp-json)(?:[/?]|$)")
_ASSET = re.compile(r"\.(?:m?js|css|png|jpe?g|gif|svg|webp|woff2?|html?)(?:\?|$)")
_OPAQUE = re.compile(r"(?=.*\d).{12,}|.{32,}|(?=(?:.*[A-Z]){4}).{12,}|.*[;=:].*")
_API_RELS = {"https://api.w.org/", "service-desc", "api-catalog"}


def script_facts(doc: Document) -> Facts:
    states: dict[object, HtmlElement | str] = {}
    urls = [link.get("href", "") for link in doc.root.iter("link") if _API_RELS.intersection(tokens(link, "rel"))]
    for script in doc.root.iter("script"):
        kind, text = script.get("type", "").lower().strip(), script.text or ""
        if kind == "application/json":
            if text.strip():
                states[script] = script
        elif kind in ("", "module") or "javascript" in kind:
            states.update({name: name for name in _STATE.findall(text)})
        else:
            continue
        text = text.replace("\\/", "/")
        urls += [match[1] or match[2] for match in _CALL.finditer(text)]
        urls += [url for url in _QUOTED_URL.findall(text) if _API.search(url)]
    endpoints = dict.fromkeys(_endpoint(doc, url) for url in dict.fromkeys(urls) if not _ASSET.search(url))
    ranked = sorted(states.values(), key=lambda state: (not isinstance(state, str), -len(_text(state))))
    return {
        **capped("hydration", ranked, 2, lambda state: _state(doc, state)),
        **capped("apiEndpoints", [url for url in endpoints if url], 3),
    }


def _text(state: HtmlElement | str) -> str:
    return "" if isinstance(state, str) else state.text or ""


def _state(doc: Document, state: HtmlElement | str) -> Facts:
    if isinstance(state, str):
        return {"global": state}
    try:
        data = json.loads(_text(state))
    except (ValueError, RecursionError):
        data = None
    # A key can be an id or a token too, so only word-like ones are named.
    keys = (
        [key for key in data if _PLAIN_NAME.fullmatch(key) and not _OPAQUE.fullmatch(key)]
        if isinstance(data, dict)
        else []
    )
    return filled({"selector": doc.selector(state), "chars": len(_text(state)), **capped("keys", keys, 4)})


def _endpoint(doc: Document, href: str) -> str:
    """The URL with placeholders for its query's values and for path segments that look like ids or keys."""
    parts = urlsplit(web_url(doc, href))
    path = "/".join("{id}" if _OPAQUE.fullmatch(segment) else segment for segment in parts.path.split("/"))
    names = (name for name, _ in parse_qsl(parts.query) if _PLAIN_NAME.fullmatch(name))
    query = "&".join(f"{quote(name)}={{{quote(name)}}}" for name in dict.fromkeys(names))
    return clip(parts._replace(path=path, query=query, fragment="").geturl(), 300)
