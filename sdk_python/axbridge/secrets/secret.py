"""A secret that is bound to origins."""

from __future__ import annotations

from collections.abc import Iterable, MutableMapping

from ..basics.origins import checked_origins
from ..errors import BridgeError

_PREFIX, _SUFFIX = "AXBRIDGE_SECRET_", "_ORIGINS"


class Secret:
    """A value that can be filled only on these origins, such as `https://bank.example`. Nothing prints the value."""

    __slots__ = ("_value", "origins")

    def __init__(self, value: str, origins: str | Iterable[str]) -> None:
        self._value = value
        del value  # A traceback shows the arguments of each call.
        if not isinstance(self._value, str) or not self._value:
            raise BridgeError("bad_request", "a secret's value must be a string that is not empty")
        self.origins = tuple(sorted(checked_origins(origins)))
        if not self.origins:
            raise BridgeError("bad_request", "a secret needs at least one origin, such as https://bank.example")

    def __repr__(self) -> str:
        return f"Secret('[redacted]', origins={list(getattr(self, 'origins', ()))})"


def take_secrets(environment: MutableMapping[str, str]) -> dict[str, Secret]:
    """AXBRIDGE_SECRET_BANK holds the secret `bank`, and AXBRIDGE_SECRET_BANK_ORIGINS its origins, between commas.

    The variables are removed, so that no browser inherits them.
    """
    secrets = {}
    for variable in dict.fromkeys(name.removesuffix(_SUFFIX) for name in environment if name.startswith(_PREFIX)):
        origins = environment.pop(variable + _SUFFIX, "").replace(",", " ").split()
        try:
            secrets[variable.removeprefix(_PREFIX).lower()] = Secret(environment.pop(variable, ""), origins)
        except BridgeError as error:
            raise BridgeError("bad_request", f"{variable} and {variable}{_SUFFIX}: {error.message}") from None
    return secrets
