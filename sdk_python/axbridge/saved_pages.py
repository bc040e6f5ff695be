"""Read a saved page as its author meant it. Saving often changes the encoding and leaves the label as it was."""

from __future__ import annotations

import codecs
import re
from pathlib import Path

import webencodings

from .errors import BridgeError

MAX_FILE_SIZE = 64 * 1024 * 1024
_BOMS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark is the start of this one.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_COMMENT = re.compile(rb"<!--.*?(?:-->|\Z)", re.DOTALL)
_LABEL = re.compile(rb"<(?:meta[^<>]*?charset|\?xml[^<>]*?encoding)\s*=\s*[\"']?\s*([\w.:-]+)", re.IGNORECASE)
# Browsers read these labels as the supersets that Windows writes.
_SUPERSETS = {"shift_jis": "cp932", "euc_kr": "cp949", "gbk": "gb18030", "big5": "big5hkscs"}
_WESTERN = "cp1252"


def read_page(path: Path) -> str:
    try:
        if not path.is_file():
            raise BridgeError("bad_request", f"{path} is not a file" if path.exists() else f"no such file: {path}")
        if path.stat().st_size > MAX_FILE_SIZE:
            raise BridgeError("limit", f"{path} is larger than {MAX_FILE_SIZE // 2**20} MB")
        html = decode_page(path.read_bytes())
    except OSError as error:
        raise BridgeError("bad_request", f"can't read {path}: {error.strerror}") from None
    if not html.strip():
        raise BridgeError("bad_request", f"{path} is empty")
    start = html[:2048]
    if len(re.findall(r"[\x00-\x08\x0e-\x19\x1c-\x1f]", start)) > len(start) / 50 or start.startswith("%PDF-"):
        raise BridgeError("bad_request", f"{path} is a binary file, not a page")
    return html


def decode_page(data: bytes) -> str:
    """Trust a byte order mark, then bytes that can only be UTF-8, then a label that fits, then detection."""
    return data.decode(_unicode_encoding(data) or _legacy_encoding(data), "replace")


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


def _legacy_encoding(data: bytes) -> str:
    labelled = _labelled_encoding(data)
    high_bytes = len(data) - len(data.decode("ascii", "ignore"))
    # Latin text has its accents one or two at a time; every other script fills whole words with high bytes.
    latin = sum(map(len, re.findall(rb"[\x80-\xff]{4,}", data))) < high_bytes / 4
    if labelled and labelled != _WESTERN and data.decode(labelled, "replace").count("\ufffd") <= high_bytes / 100:
        return labelled
    if labelled == _WESTERN and latin:
        return _WESTERN
    return _detected_encoding(data, latin)


def _labelled_encoding(data: bytes) -> str | None:
    label = _LABEL.search(_COMMENT.sub(b"", data[:65536]))
    encoding = label and webencodings.lookup(label[1].decode("ascii"))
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
