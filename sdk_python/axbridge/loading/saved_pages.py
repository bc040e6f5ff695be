"""Read a saved page as its author meant it. Saving often changes the encoding and leaves the label as it was."""

from __future__ import annotations

import codecs
import contextlib
import re
from pathlib import Path

import webencodings

from ..errors import BridgeError

MAX_FILE_SIZE = 64 * 1024 * 1024
_BOMS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark is the start of this one.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_COMMENT = re.compile(rb"<!--.*?(?:-->|\Z)", re.DOTALL)
_LABEL = re.compile(rb"<(?:meta[^<>]*?charset|\?xml[^<>]*?encoding)\s*=[\s\"']*([\w.:-]+)", re.IGNORECASE)
# Browsers read these labels as the supersets that Windows writes.
_SUPERSETS = {"shift_jis": "cp932", "euc_kr": "cp949", "gbk": "gb18030", "big5": "big5hkscs"}
_WESTERN = "cp1252"


def read_page(path: Path) -> str:
    try:
        if not path.is_file():
            raise BridgeError("bad_request", f"{path} is not a file" if path.exists() else f"no such file: {path}")
        if path.stat().st_size > MAX_FILE_SIZE:
            raise BridgeError("limit", f"{path} is larger than {MAX_FILE_SIZE // 2**20} MB")
        return page_text(path.read_bytes(), source=str(path))
    except OSError as error:
        raise BridgeError("bad_request", f"can't read {path}: {error.strerror}") from None


def page_text(page: str | bytes, http_charset: str | None = None, *, source: str = "the input") -> str:
    """The text of a page, or an error for what can't be one. `source` names it in errors."""
    if not isinstance(page, (str, bytes, bytearray)):
        raise BridgeError("bad_request", f"{source} must be HTML as str or bytes, not {type(page).__name__}")
    if len(page) > MAX_FILE_SIZE:
        raise BridgeError("limit", f"{source} is larger than {MAX_FILE_SIZE // 2**20} MB")
    if _is_binary(page[:2048] if isinstance(page, str) else _opening(bytes(page[:2048]))):
        raise BridgeError("bad_request", f"{source} is a binary file, not a page")
    html = (page if isinstance(page, str) else decode_page(bytes(page), http_charset)).removeprefix("\ufeff")
    if not html or html.isspace():
        raise BridgeError("bad_request", f"{source} is empty")
    return html


def decode_page(data: bytes, http_charset: str | None = None) -> str:
    """Trust a byte order mark, then bytes that can only be UTF-8, then the first label that fits, then detection."""
    if b"\0" not in data[:260] and b"\x1b" not in data:
        with contextlib.suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    return data.decode(_unicode_encoding(data) or _legacy_encoding(data, http_charset), "replace")


def _opening(data: bytes) -> str:
    """Enough of a decoding to tell text from binary data, with no time spent on detection."""
    return data.decode(_unicode_encoding(data) or "latin-1", "replace")


def _is_binary(start: str) -> bool:
    if start.startswith(("%PDF-", "\x89PNG", "GIF87a", "GIF89a", "\xff\xd8\xff", "PK\x03\x04", "\x1f\x8b")):
        return True
    controls = len(re.findall(r"[\x00-\x08\x0e-\x19\x1c-\x1f]", start))
    return controls > len(start) / 50 and not re.match(r"\s*<(?:!doctype|[a-z]+\d?)[\s>]", start, re.IGNORECASE)


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _BOMS:
        if data.startswith(mark):
            return encoding
    opening = data[:256].lstrip(b"\0 \t\r\n")
    if opening[:1] == b"<" and opening[1:4:2] == b"\0\0":
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    if data.isascii():
        return "iso2022_jp_ext" if b"\x1b$" in data else "utf-8"
    # Other encodings form valid UTF-8 only by rare chance, so a few broken bytes are damage.
    text = data.decode("utf-8", "ignore")
    broken = len(data) - len(text.encode())
    return "utf-8" if len(text) - len(text.encode("ascii", "ignore")) > 2 * broken else None


def _legacy_encoding(data: bytes, http_charset: str | None) -> str:
    high_bytes = len(data) - len(data.decode("ascii", "ignore"))
    # Latin text has its accents one or two at a time; every other script fills whole words with high bytes.
    latin = sum(map(len, re.findall(rb"[\x80-\xff]{4,}", data))) < high_bytes / 4
    meta = _LABEL.search(_COMMENT.sub(b"", data[:65536]))
    for labelled in filter(None, map(_codec, (http_charset, meta[1].decode("ascii") if meta else None))):
        if latin if labelled == _WESTERN else data.decode(labelled, "replace").count("\ufffd") <= high_bytes / 100:
            return labelled
    return _detected_encoding(data, latin)


def _codec(label: str | None) -> str | None:
    encoding = webencodings.lookup(label) if label and label.isascii() else None
    if not encoding or encoding.name.startswith(("utf-", "x-user", "replacement")):
        return None
    return _SUPERSETS.get(encoding.codec_info.name, encoding.codec_info.name)


def _detected_encoding(data: bytes, latin: bool) -> str:
    from charset_normalizer import from_bytes

    # Markup would outvote the text, and only encodings that the web uses are worth a guess.
    text = b" ".join(run for run in re.split(rb"[<>]", data) if not run.isascii())[:200_000]
    candidates = [_WESTERN, "cp1250", "cp1254", "cp1257"] if latin else ["cp1251", "koi8_r", "cp1253", "cp1255"]
    candidates += ["cp932", "euc_jp", "cp949", "gb18030", "big5hkscs", "cp1256", "cp874"]
    matches = from_bytes(text, cp_isolation=candidates, preemptive_behaviour=False)
    best = matches.best()
    if best is None or (latin and any(_WESTERN in m.could_be_from_charset and m.chaos <= best.chaos for m in matches)):
        return _WESTERN
    return best.encoding
