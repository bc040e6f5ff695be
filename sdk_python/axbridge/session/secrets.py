"""The host's part in keeping secrets: those that have a name, and those that must stay hidden on later pages."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..errors import BridgeError, excerpt
from ..generated.secrets import KEYWORD_KEY
from ..render.line import quote
from ..secrets.copies import Copies
from ..secrets.secret import Secret
from ..snapshots.reply import decode_result

_MAX_FILLED = 200
KNOWN: deque[str] = deque(maxlen=_MAX_FILLED)
"""The latest secrets of all views, for the pytest plugin, which takes them out of reports."""


@dataclass
class Entry:
    """What an action enters: a text, a secret, or the name of one."""

    text: str = field(default="", repr=False)
    origins: tuple[str, ...] = ()
    name: object = None
    is_secret: bool | None = None
    """None until the runtime has seen the field."""


class Secrets:
    def __init__(self, named: Mapping[str, Secret] | None, defaults: Mapping[str, Any]) -> None:
        if not isinstance(named, Mapping | None) or not all(
            isinstance(name, str) and isinstance(secret, Secret) for name, secret in (named or {}).items()
        ):
            del named
            raise BridgeError("bad_request", "secrets must be a dict of names and axbridge.Secret objects")
        self._named = dict(named or {})
        self.params = {key: defaults[key] for key in ("redact", "reveal") if key in defaults}
        """The view's `redact` and `reveal`, which go with each call that reads the page."""
        self.redacted: dict[str, None] = dict.fromkeys(self.params.get("redact", ()))
        """Every `redact` selector that this view has read with."""
        self.entering: Entry | None = None
        """What the latest action enters, until it has its outcome."""
        self.plain: deque[str] = deque(maxlen=_MAX_FILLED)
        """The latest texts that went into fields which are no secret, and which a trace may therefore show."""
        self._filled: dict[str, str | None] = {}  # With the document whose runtime hides it, and can reveal it.
        self._typed = ""
        KNOWN.extend(secret._value for secret in self._named.values())

    def __bool__(self) -> bool:
        return bool(self._named or self._filled)

    @property
    def names(self) -> list[str]:
        return list(self._named)

    def hidden(self, text: str) -> str:
        return self._copies("").hide(text)

    def values(self) -> list[str]:
        return [*(secret._value for secret in self._named.values()), *self._filled]

    @property
    def names_by_value(self) -> dict[str, str]:
        return {secret._value: name for name, secret in self._named.items()}

    def overhear(self, text: str, document_id: str, instead_of: str = "") -> None:
        """Remember a secret that a person is typing. It replaces `instead_of`, the part that was typed before."""
        self._filled.pop(instead_of, None)
        self._filled[text] = document_id

    def resolve(self, entry: Entry) -> None:
        if entry.name is None:
            return
        if not isinstance(entry.name, str) or entry.name not in self._named:
            names = ", ".join(self._named) or "none"
            raise BridgeError("bad_request", f"there is no secret {excerpt(entry.name)}. Secrets: {names}", "no")
        entry.text, entry.origins = self._named[entry.name]._value, self._named[entry.name].origins

    def remember(self, entry: Entry, document_id: str | None, *, adds: bool) -> None:
        """A secret may be typed in parts, or filled one box at a time, so the parts also count as a whole."""
        if len(entry.text) == 1 and len(self._typed) < 6:
            self._filled.pop(self._typed, None)
        self._typed = self._typed + entry.text if adds or len(entry.text) == 1 else entry.text
        for text in {entry.text, self._typed}:
            self._filled[text] = None if entry.origins or self._filled.get(text, "") is None else document_id
            KNOWN.append(text)
        for text in list(self._filled)[:-_MAX_FILLED]:
            del self._filled[text]

    def decoded(self, reply: object) -> dict[str, Any]:
        """A reply's result, scrubbed. The values are never sent to a later page, so only the host can do this."""
        try:
            result = decode_result(reply)
        except BridgeError as error:
            failure = BridgeError(error.code, self.hidden(error.message), error.dispatched)
        else:
            self._scrub(result)
            return result
        del reply  # A traceback shows the arguments of each call.
        raise failure

    def _scrub(self, result: dict[str, Any]) -> None:
        copies = self._copies(result.get("documentId", ""))
        stack: list[Any] = [result] if copies else []
        while stack:
            holder = stack.pop()
            for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
                if isinstance(value, (dict, list)):
                    stack.append(value)
                elif isinstance(value, str) and (hidden := copies.hide(value)) != value:
                    holder[key] = value if KEYWORD_KEY.search(str(key)) else hidden

    def scrubbed(self, error: BridgeError) -> BridgeError:
        """Give the error itself, or a clean copy if it or its cause holds a secret."""
        message = error.message
        if error.code == "dialog_open" and self.entering and self.entering.text:
            message = _without_starts(message, self.entering.text)
        copies, cause = self._copies(""), str(error.__cause__)
        message = copies.hide(message)
        is_clean = message == error.message and copies.hide(cause) == cause
        return error if is_clean else BridgeError(error.code, message, error.dispatched)

    def _copies(self, document_id: str) -> Copies:
        named = [secret._value for secret in self._named.values()]
        return Copies([*named, *(text for text, home in self._filled.items() if home != document_id)])


def _without_starts(message: str, text: str) -> str:
    """Hide the text, and any word that is a prefix of it, because a dialog may open after each key."""
    written = quote(text)[1:-1]
    starts = (re.escape(written[:end]) for end in range(min(len(written), len(message)), 0, -1))
    return re.sub(rf"(?<!\w)(?:{'|'.join(starts)})(?!\w)", "…", message.replace(written, "…"))
