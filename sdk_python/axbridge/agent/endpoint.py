"""A client for OpenAI's chat completions, which most hosted and local model servers also offer."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Mapping, Sequence
from typing import Any

import httpx

from ..errors import BridgeError, FetchError, excerpt, first_line

_BUSY = (429, 502, 503, 504, 529)
_SECONDS_BEFORE_RETRIES = (1, 4)


class EndpointError(FetchError):
    """The endpoint gave no chat completion."""


class RefusedError(EndpointError):
    """It answered with an HTTP error."""


class Endpoint:
    """`url` ends with the version, as in `http://127.0.0.1:8080/v1`. `params` go into each request as they are."""

    def __init__(
        self,
        url: str,
        model: str,
        *,
        api_key: str | None = None,
        params: Mapping[str, Any] | None = None,
        timeout: float = 300,
    ) -> None:
        self._key = (os.environ.get("OPENAI_API_KEY", "") if api_key is None else api_key).strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise BridgeError("bad_request", "the API key holds characters that no header can carry")
        if not url.lower().startswith(("http://", "https://")):
            raise BridgeError("bad_request", "the endpoint must be a URL such as http://127.0.0.1:8080/v1")
        self._url, self._timeout = url.rstrip("/") + "/chat/completions", timeout
        self._body = {"model": model, **(params or {})}
        self.calls = 0
        self.tokens = 0
        """Of all prompts and answers so far, as the endpoint counted them."""

    def complete(self, messages: Sequence[Mapping[str, Any]], **options: Any) -> dict[str, Any]:
        """The model's next message, with its `finish_reason`."""
        reply = self._post({**self._body, "messages": messages, **options})
        said = excerpt(reply.text.replace(self._key, "[key]") if self._key else reply.text, 300)
        if not reply.is_success:
            raise RefusedError("no_reply", f"the endpoint answered {reply.status_code}: {said}")
        try:
            completion = reply.json()
            choice = completion["choices"][0]
            message = {**choice["message"], "finish_reason": choice.get("finish_reason")}
            self.tokens += int((completion.get("usage") or {}).get("total_tokens") or 0)
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
            raise EndpointError("no_reply", f"the endpoint's answer is not a chat completion: {said}") from None
        self.calls += 1
        return message

    def _post(self, body: Mapping[str, Any], pauses: Sequence[float] = _SECONDS_BEFORE_RETRIES) -> httpx.Response:
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {self._key}"} if self._key else {})
        try:
            reply = httpx.post(self._url, content=json.dumps(body), headers=headers, timeout=self._timeout)
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise EndpointError("no_reply", f"the endpoint did not answer: {first_line(error)}") from None
        if reply.status_code in _BUSY and pauses:
            time.sleep(pauses[0])
            return self._post(body, pauses[1:])
        return reply
