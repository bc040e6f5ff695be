"""`expect`: assertions that read the page again until they pass."""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, cast, overload

from typing_extensions import Unpack

from ..basics.timeouts import checked_timeout
from ..basics.urls import resolved
from ..errors import BridgeError, excerpt
from ..locators.matching import Matches, until
from ..model.generated.messages import Node, State
from ..model.path import Path, checked_text
from ..model.query import Query, Text
from ..session.actor import with_retries
from ..session.arguments import integer
from ..session.secrets import Entry
from ..session.transport import Operation, pause
from ..tracing.steps import Step
from ..views.async_view import AsyncView
from ..views.locator import AsyncLocator, Locator
from ..views.view import View

__tracebackhide__ = True

_Result = TypeVar("_Result")
_Terms = ParamSpec("_Terms")
_Assertion = Callable[Concatenate[Any, _Terms], Any]
_POLL = 0.1


def _negated(assertion: _Assertion[_Terms]) -> _Assertion[_Terms]:
    @wraps(assertion)
    def negation(self: Expectation[Any], /, *args: _Terms.args, **kwargs: _Terms.kwargs) -> Any:
        return assertion(Expectation(self._view, self._path, self._timeout, wanted=False), *args, **kwargs)

    return negation


def _is(actual: str, wanted: Text, *, whole: bool = True) -> bool:
    if isinstance(wanted, re.Pattern):
        return bool(wanted.search(actual))
    actual, wanted = (" ".join(text.split()) for text in (actual, wanted))
    return actual == wanted if whole else wanted in actual


class Expectation(Generic[_Result]):
    """Each method has a `not_` form. On an async view, each gives something to await."""

    def __init__(self, view: View | AsyncView, path: Path | None, timeout: float, *, wanted: bool = True) -> None:
        self._view, self._path, self._timeout, self._wanted = view, path, timeout, wanted

    def to_be_visible(self) -> _Result:
        """One element matches. Negated: none does."""
        return self._of_matches(self._step("to_be_visible"), "to be visible", lambda now: now.count == self._wanted)

    def to_have_count(self, count: int) -> _Result:
        integer("count", count)
        step = self._step("to_have_count", count=count)
        return self._of_matches(step, f"to match {count} elements", lambda now: (now.count == count) == self._wanted)

    def to_have_text(self, text: Text) -> _Result:
        """The whole of its text, spacing aside. A pattern is searched for."""
        checked_text("text", text)
        step = self._step("to_have_text", text=text)
        return self._of_element(step, f"to have the text {excerpt(text)}", lambda _, shown: _is(shown, text))

    def to_contain_text(self, text: Text) -> _Result:
        checked_text("text", text)
        step = self._step("to_contain_text", text=text)
        return self._of_element(step, f"to contain {excerpt(text)}", lambda _, shown: _is(shown, text, whole=False))

    def to_have_value(self, value: Text) -> _Result:
        checked_text("value", value)
        entry = Entry(value if isinstance(value, str) else value.pattern)

        def has_value(node: Node, _: str) -> bool:
            entry.is_secret = bool(node.state.get("filled"))
            if node.state.get("filled") and value != "":
                raise BridgeError("unsupported", f"{self._path} is a secret field. Expect filled=True, or reveal it")
            return not node.state.get("filled") and (
                node.value == value if isinstance(value, str) else _is(node.value, value)
            )

        # The value is not quoted here, in case the field turns out to be secret.
        return self._of_element(self._step("to_have_value", text=entry), "to have the given value", has_value)

    def to_have_state(self, **state: Unpack[State]) -> _Result:
        query = Query(None, None, None, None, state)
        step = self._step("to_have_state", **state)
        return self._of_element(step, f"to have {query}", lambda node, _: bool(query.all([node])))

    def to_be_checked(self) -> _Result:
        return self.to_have_state(checked=True)

    def to_be_enabled(self) -> _Result:
        return self.to_have_state(disabled=False)

    def to_be_disabled(self) -> _Result:
        return self.to_have_state(disabled=True)

    def to_have_url(self, url: Text) -> _Result:
        """The page's whole address, one from the base URL, or a pattern to search for in it."""
        checked_text("url", url)
        url = resolved(url, self._view._session.base_url) if isinstance(url, str) else url
        return self._check(self._step("to_have_url", url=url), self._url_failure(url))

    not_to_be_visible = to_be_hidden = _negated(to_be_visible)
    not_to_have_count = _negated(to_have_count)
    not_to_have_text = _negated(to_have_text)
    not_to_contain_text = _negated(to_contain_text)
    not_to_have_value = _negated(to_have_value)
    not_to_have_state = _negated(to_have_state)
    not_to_be_checked = _negated(to_be_checked)
    not_to_be_enabled = _negated(to_be_enabled)
    not_to_be_disabled = _negated(to_be_disabled)
    not_to_have_url = _negated(to_have_url)

    def _step(self, name: str, **arguments: object) -> Step:
        return Step(name if self._wanted else f"not_{name}", {"ref": self._path, **arguments})

    def _of_element(self, step: Step, claim: str, test: Callable[[Node, str], bool]) -> _Result:
        """An assertion about one element. Its `not_` form also needs exactly one match."""
        return self._of_matches(step, claim, lambda now: now.count == 1 and test(*now.found[0]) == self._wanted)

    def _of_matches(self, step: Step, claim: str, holds: Callable[[Matches], bool]) -> _Result:
        if self._path is None:
            raise BridgeError("bad_request", "this assertion needs a locator, as in expect(view.locate('button'))")
        return self._check(step, self._match_failure(step, self._path, claim, holds))

    def _match_failure(self, step: Step, path: Path, claim: str, holds: Callable[[Matches], bool]) -> Operation[str]:
        now = yield from until(self._view._session, path, self._timeout, holds)
        step.mark(*(node for node, _ in now.found))
        if holds(now):
            return ""
        problem = now.problem()
        is_plain = problem is None or (now.count > 1 and (claim.startswith("to match") or not self._wanted))
        return self._failure(
            str(path), claim, problem.message if problem and not is_plain else f"it matches:{now.lines()}"
        )

    def _url_failure(self, url: Text) -> Operation[str]:
        deadline = time.monotonic() + self._timeout
        while True:
            actual = str((yield from with_retries(self._view._session, "install", {})).get("url"))
            if _is(actual, url) == self._wanted:
                return ""
            if time.monotonic() >= deadline:
                return self._failure("the page", f"to be at {excerpt(url)}", f"it is at {excerpt(actual, 300)}")
            yield pause(_POLL)

    def _failure(self, subject: str, claim: str, seen: str) -> str:
        return f"expected {subject} {'' if self._wanted else 'not '}{claim}, but after {self._timeout:g} s {seen}"

    def _check(self, step: Step, finding: Operation[str]) -> _Result:
        def noted() -> Operation[str]:
            step.failure = yield from finding
            return step.failure

        view = self._view
        failure = view._recorder.around(view._session, step, noted())
        if isinstance(view, View):
            _fail_with(view._run(failure))
            return cast(_Result, None)

        async def check() -> None:
            _fail_with(await view._run(failure))

        return cast(_Result, check())


def _fail_with(message: str) -> None:
    if message:
        raise AssertionError(message)


@overload
def expect(subject: View | Locator, *, timeout: float = 5.0) -> Expectation[None]: ...
@overload
def expect(subject: AsyncView | AsyncLocator, *, timeout: float = 5.0) -> Expectation[Coroutine[Any, Any, None]]: ...
def expect(subject: object, *, timeout: float = 5.0) -> Expectation[Any]:
    """Assertions about a locator, or about a view's address. Each is tried again for `timeout` seconds."""
    seconds = checked_timeout(timeout, zero=True)
    if isinstance(subject, Locator | AsyncLocator):
        return Expectation(subject._view, subject._path, seconds)
    if isinstance(subject, View | AsyncView):
        return Expectation(subject, None, seconds)
    raise BridgeError("bad_request", f"expect takes a locator or a view, not a {type(subject).__name__}")
