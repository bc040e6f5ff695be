"""Carry an operation's requests to a host, and its answers back, with or without awaiting."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar, cast

from ..errors import BridgeError
from .host import Host

T = TypeVar("T")

# An operation yields requests. Its driver sends back each answer, or throws the host's BridgeError into it.
Request: TypeAlias = Callable[[Host], object]
Operation: TypeAlias = Generator[Request, object, T]


def pause(seconds: float) -> Request:
    return lambda host: host.sleep(seconds)


def run(operation: Operation[T], host: Host) -> T:
    answer: object = None
    try:
        while True:
            request = _resume(operation, answer)
            try:
                answer = request(host)
            except BridgeError as error:
                answer = error
    except StopIteration as done:
        return cast(T, done.value)
    finally:
        answer = None  # A traceback may show it, and it is not scrubbed yet.
        operation.close()
        host.release()


async def run_async(operation: Operation[T], host: Host) -> T:
    answer: object = None
    try:
        while True:
            request = _resume(operation, answer)
            try:
                answer = request(host)
                if inspect.isawaitable(answer):
                    answer = await answer
            except BridgeError as error:
                answer = error
    except StopIteration as done:
        return cast(T, done.value)
    finally:
        answer = None  # A traceback may show it, and it is not scrubbed yet.
        operation.close()
        if inspect.isawaitable(released := host.release()):
            await released


def _resume(operation: Operation[T], answer: object) -> Request:
    # Outside any `except` block, so that an operation can raise an error that doesn't chain the host's.
    try:
        return operation.throw(answer) if isinstance(answer, BridgeError) else operation.send(answer)
    finally:
        del answer
