"""Write a script as a constant in a host language's source."""

from __future__ import annotations

import re
from collections.abc import Callable

from ..errors import BridgeError, excerpt
from .templating import render

# The JVM allows a constant 65,535 bytes of modified UTF-8, in which one code point takes at most 6.
_KOTLIN_PART = 65_535 // 6
_IDENTIFIER = re.compile(r"_*[A-Za-z][A-Za-z0-9_]*")
_RESERVED_WORDS = {
    "kotlin": "as break class continue do else false for fun if in interface is null object package return super this "
    "throw true try typealias typeof val var when while",
    "swift": "Any Self as associatedtype break case catch class continue default defer deinit do else enum extension "
    "fallthrough false fileprivate for func guard if import in init inout internal is let nil operator private "
    "precedencegroup protocol public repeat rethrows return self static struct subscript super switch throw throws "
    "true try typealias var where while String",
    "typescript": "arguments await break case catch class const continue debugger default delete do else enum eval "
    "export extends false finally for function if implements import in instanceof interface let new null package "
    "private protected public return static super switch this throw true try typeof var void while with yield",
    "dart": "assert break case catch class const continue default do else enum extends false final finally for if in "
    "is new null rethrow return super switch this throw true try var void while with String",
}
LANGUAGES = tuple(_RESERVED_WORDS)


def as_source(script: str, language: str, name: str, package: str | None = None) -> str:
    """An ASCII source file that defines `name` as the script."""
    if package is not None and language != "kotlin":
        raise BridgeError("bad_request", "a package is for Kotlin only")
    _check_identifiers("name", name, [name], language)
    if package is not None:
        _check_identifiers("package", package, package.split("."), language)
    if language == "kotlin":
        parts = [script[start : start + _KOTLIN_PART] for start in range(0, len(script), _KOTLIN_PART)]
        return render("source.kotlin", name=name, package=package, parts=[_literal(part, language) for part in parts])
    return render(f"source.{language}", name=name, literal=_literal(script, language))


def _check_identifiers(what: str, given: str, words: list[str], language: str) -> None:
    reserved = _RESERVED_WORDS[language].split()
    if not all(_IDENTIFIER.fullmatch(word) and word not in reserved for word in words):
        raise BridgeError("bad_request", f"{excerpt(given)} is not a valid {what} in {language}")


def _literal(text: str, language: str) -> str:
    special = '\\"$' if language in ("kotlin", "dart") else '\\"'
    by_number: Callable[[str], str] = _utf16_escape if language == "kotlin" else _code_point_escape
    escaped = (f"\\{char}" if char in special else char if " " <= char <= "~" else by_number(char) for char in text)
    return f'"{"".join(escaped)}"'


def _utf16_escape(char: str) -> str:
    return "".join(f"\\u{unit}" for unit in char.encode("utf-16-be").hex(" ", 2).split())


def _code_point_escape(char: str) -> str:
    return f"\\u{{{ord(char):x}}}"
