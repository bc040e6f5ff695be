"""The manifest, the index and a node's text. Fields that a consumer acts on are checked; the rest pass through."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any

from ..errors import FetchError, excerpt
from .fields import Fields
from .guard import joined, origin_of

MAX_MANIFEST_BYTES = 50 * 1024


@dataclass(frozen=True)
class Manifest:
    """Level 1. Its URLs are absolute; `data` is the document as the site gave it."""

    url: str
    name: str
    description: str
    content_updated_at: str
    agent_index: str | None
    mcp_server: str | None
    fetch_allowlist: tuple[str, ...]
    data: dict[str, Any] = field(repr=False)


@dataclass(frozen=True)
class IndexNode:
    """Level 2a, with level 2b's relations as ids. `data` is the node as the site gave it."""

    id: str
    type: str
    label: str
    summary: str
    url: str | None
    parent: str | None
    children: tuple[str, ...]
    related: tuple[str, ...]
    data: dict[str, Any] = field(repr=False)


def parse_manifest(body: bytes, url: str) -> Manifest:
    if len(body) > MAX_MANIFEST_BYTES:
        raise FetchError("limit", f"the manifest is larger than {MAX_MANIFEST_BYTES // 1024} KB")
    top = _versioned(body, "the manifest")
    identity, access = top.part("identity"), top.part("access")
    allowed = tuple(origin_of(entry) for entry in access.texts("fetch_allowlist"))
    if not all(allowed):
        raise access.wrong("fetch_allowlist", "must hold only http or https origins")
    return Manifest(
        url,
        identity.required("name", str),
        identity.required("description", str),
        top.part("freshness").required("content_updated_at", str),
        _url(access, "agent_index", url),
        _url(access, "mcp_server", url),
        allowed,
        top.data,
    )


def parse_index_page(body: bytes, url: str) -> tuple[list[IndexNode], int | None]:
    """A page's nodes, and the offset of the next page."""
    top = _versioned(body, "the index")
    return [_node(one, url) for one in top.parts("nodes")], top.optional("next_offset", int)


def verified_text(node: IndexNode, body: bytes, charset: str | None) -> str:
    """The NFC text, if it has the length and hash that the index gave."""
    subject = f"the text of {excerpt(node.id)}"
    try:
        text = unicodedata.normalize("NFC", body.decode(charset or "utf-8").removeprefix("\ufeff"))
        digest = hashlib.sha256(text.encode()).hexdigest()
    except (LookupError, ValueError):
        raise FetchError("unsupported", f"{subject} is not valid {excerpt(charset or 'utf-8')}") from None
    content = node.data["content"]
    chars, is_exact = content.get("content_chars"), content.get("content_chars_mode") == "exact"
    if chars is not None and (len(text) != chars if is_exact else len(text) > chars):
        promised = chars if is_exact else f"at most {chars}"
        raise FetchError("mismatch", f"{subject} has {len(text)} characters, but the index says {promised}")
    if content.get("content_sha256") not in (None, digest):
        raise FetchError("mismatch", f"{subject} does not have the SHA-256 that the index gives")
    return text


def _versioned(body: bytes, source: str) -> Fields:
    top = Fields.parse(body, source)
    version = top.required("spec_version", str)
    if not re.match(r"1\.[0-9]", version):
        raise top.wrong("spec_version", f"must be 1.x, not {excerpt(version)}")
    return top


def _node(node: Fields, base: str) -> IndexNode:
    content, relations = node.part("content"), node.part("relations")
    digest = content.optional("content_sha256", str)
    if digest is not None and not re.fullmatch(r"[a-f0-9]{64}", digest):
        raise content.wrong("content_sha256", "must be 64 lower-case hex digits")
    has_length = content.optional("content_chars", int) is not None
    if has_length and content.required("content_chars_mode", str) not in ("exact", "max"):
        raise content.wrong("content_chars_mode", "must be exact or max")
    return IndexNode(
        node.required("id", str),
        node.required("type", str),
        node.optional("label", str) or "",
        content.required("llm_summary", str),
        _url(content, "llm_url", base),
        relations.optional("parent", str),
        relations.texts("children"),
        relations.texts("related"),
        node.data,
    )


def _url(fields: Fields, key: str, base: str) -> str | None:
    reference = fields.optional(key, str)
    if not reference:
        return None
    if url := joined(base, reference):
        return url
    raise fields.wrong(key, f"is not a URL: {excerpt(reference)}")
