"""Write statements as a pytest file. Whatever came from a page goes in as a literal, so it can never become code."""

from __future__ import annotations

import json
import math
import re
import unicodedata
from collections.abc import Iterator, Sequence

from ..errors import BridgeError, excerpt
from ..model.path import Path
from ..scripts.templating import render
from .statements import SecretName, Statement

_WORD = re.compile(r"[a-z]+(_[a-z]+)*")


def pytest_source(statements: Sequence[Statement], name: str = "recorded flow") -> str:
    """One test for the plugin's `axbridge_view`, named after `name`."""
    raises = any(map(_opens_dialog, statements, statements[1:]))
    return render(
        "test.py",
        name=identifier(name) or "recorded_flow",
        variables=variables_for(statements),
        uses_os=any(secret.origin is None for secret in _secrets_in(statements)),
        uses_re=any(map(_has_pattern, statements)),
        uses_expect=any(statement.is_check for statement in statements),
        raises=raises,
        lines=list(_body(statements)),
    )


def identifier(words: str) -> str:
    """Some words as the name of a test or a secret. It is empty if they have no Latin letters or digits."""
    plain = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode().lower()
    return "_".join(re.findall(r"[a-z\d]+", plain))[:60].rstrip("_")


def locator_source(path: Path) -> str:
    return ".".join(["view", *(step.written(_literal) for step in path.steps)])


def statement_source(statement: Statement) -> str:
    subject = locator_source(statement.subject) if statement.subject else "view"
    words = [*map(_literal, statement.args), *(f"{_word(key)}={_literal(v)}" for key, v in statement.kwargs.items())]
    return f"{f'expect({subject})' if statement.is_check else subject}.{_word(statement.method)}({', '.join(words)})"


def variables_for(statements: Sequence[Statement]) -> list[str]:
    """What the environment must hold for the test to run, a line each."""
    secrets, lines = _secrets_in(statements), []
    for variable in dict.fromkeys(map(_variable, secrets)):
        lines.append(f"{variable}=...")
        if origins := dict.fromkeys(each.origin for each in secrets if each.origin and _variable(each) == variable):
            lines.append(_printable(f"{variable}_ORIGINS={','.join(origins)}"))
    return lines


def _body(statements: Sequence[Statement]) -> Iterator[str]:
    for statement, following in zip(statements, [*statements[1:], None], strict=False):
        if statement.note:
            yield f"# {_printable(statement.note)}"
        if _opens_dialog(statement, following):
            yield 'with pytest.raises(BridgeError, match="dialog_open"):'
            yield f"    {statement_source(statement)}"
        else:
            yield statement_source(statement)


def _opens_dialog(statement: Statement, following: Statement | None) -> bool:
    return following is not None and following.method == "handle_dialog" and not statement.is_check


def _has_pattern(statement: Statement) -> bool:
    values = [statement.subject, *statement.args, *statement.kwargs.values()]
    values += [text for path in values if isinstance(path, Path) for step in path.steps for text in step.texts.values()]
    return any(isinstance(value, re.Pattern) for value in values)


def _secrets_in(statements: Sequence[Statement]) -> list[SecretName]:
    values = [value for statement in statements for value in (*statement.args, *statement.kwargs.values())]
    return [value for value in values if isinstance(value, SecretName)]


def _variable(secret: SecretName) -> str:
    """A named secret needs an origin, so one for a `file:` page comes from a variable that the plugin ignores."""
    return _printable(f"{'AXBRIDGE' if secret.origin else 'TEST'}_SECRET_{secret.name.upper()}")


def _literal(value: object) -> str:
    match value:
        case str():
            return _printable(json.dumps(value, ensure_ascii=False))
        case SecretName():
            return f"secret={_literal(value.name)}" if value.origin else f"os.environ[{_literal(_variable(value))}]"
        case Path():
            return locator_source(value)
        case re.Pattern():
            flags = int(value.flags & ~re.UNICODE)
            return f"re.compile({_literal(value.pattern)}{f', {re.RegexFlag(flags)!r}' if flags else ''})"
        case list() | tuple():
            return f"[{', '.join(map(_literal, value))}]"
        case None | int() | float() if not isinstance(value, float) or math.isfinite(value):
            return repr(value)
    raise BridgeError("bad_request", f"a test file can't hold this {type(value).__name__}")


def _printable(text: str) -> str:
    """Escapes for line breaks, and for what would hide or reorder the code beside it."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def _word(name: str) -> str:
    if not _WORD.fullmatch(name):
        raise BridgeError("bad_request", f"{excerpt(name)} is not the name of a method or an argument")
    return name
