"""Put the owner's question to the user of an MCP client, in either era of the protocol."""

from __future__ import annotations

import asyncio
import secrets
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from mcp import MCPError, types
from mcp.server.context import ServerRequestContext

from ..render.line import quote
from .options import Proposal
from .replies import ToolReply

Progress: TypeAlias = "Future[Question | ToolReply]"
"""What a call comes to next."""

_KEY = "confirm"
# Accepting the form is the answer, so it has no fields.
_NO_FIELDS: dict[str, Any] = {"type": "object", "properties": {}}
_CANNOT_ASK = "That needs the user's consent, and this client can't ask for it."


@dataclass
class Question:
    proposal: Proposal
    answer: Future[bool] = field(default_factory=Future)
    then: Progress = field(default_factory=Future)
    """What the call comes to after the answer."""

    @property
    def message(self) -> str:
        place = self.proposal.url and f"\nPage: {quote(self.proposal.url)}"
        return f"Allow the assistant to do this?\n{self.proposal.summary}{place}"


class Asking:
    """Since 2026-07-28 a server can't send requests. It ends a call with its question, and the client calls again."""

    def __init__(self) -> None:
        self._waiting: dict[str, Question] = {}

    def resumed(self, call: types.CallToolRequestParams) -> Progress | None:
        """The rest of the call that this one answers. Any other call is a no to the questions that wait."""
        question = self._waiting.pop(call.request_state or "", None)
        while self._waiting:
            self._waiting.popitem()[1].answer.set_result(False)
        if call.request_state and not question:
            raise MCPError(types.INVALID_PARAMS, "That question is no longer open, and its action was not done.")
        if question:
            question.answer.set_result(_is_yes((call.input_responses or {}).get(_KEY)))
        return question.then if question else None

    async def until_done(
        self, context: ServerRequestContext[Any], progress: Progress
    ) -> ToolReply | types.InputRequiredResult:
        capabilities = context.session.client_capabilities
        can_ask = bool(capabilities and capabilities.elicitation)
        was_asked = False
        try:
            while isinstance(news := await asyncio.shield(asyncio.wrap_future(progress)), Question):
                if can_ask and not context.session.can_send_request:
                    return self._parked(news)
                progress, was_asked, is_allowed = news.then, True, False
                try:
                    is_allowed = can_ask and _is_yes(await context.session.elicit_form(news.message, _NO_FIELDS))
                finally:
                    news.answer.set_result(is_allowed)
        except BaseException:
            progress.cancel()
            progress.add_done_callback(_decline)
            raise
        return news if can_ask or not was_asked else ToolReply(news.head, news.page, _CANNOT_ASK, failed=True)

    def _parked(self, question: Question) -> types.InputRequiredResult:
        state = secrets.token_hex(16)
        self._waiting[state] = question
        form = types.ElicitRequestFormParams(message=question.message, requested_schema=_NO_FIELDS)
        return types.InputRequiredResult(input_requests={_KEY: types.ElicitRequest(params=form)}, request_state=state)


def _is_yes(response: object) -> bool:
    return isinstance(response, types.ElicitResult) and response.action == "accept"


def _decline(progress: Progress) -> None:
    """Nobody is left to ask about a call that was cancelled."""
    if not progress.cancelled() and not progress.exception() and isinstance(news := progress.result(), Question):
        news.answer.set_result(False)
