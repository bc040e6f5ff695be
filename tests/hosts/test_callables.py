"""Failures of a callable, from stand-ins that have no page behind them."""

import asyncio

import pytest

import axbridge

REPLY = '{"v":1,"ok":true,"result":{"url":"about:blank","title":"Hi","tree":{"role":"document"}}}'


@pytest.mark.parametrize(
    ("error", "code"),
    [
        (TimeoutError(), "timeout"),
        (BrokenPipeError(), "gone"),
        (KeyError("x"), "no_reply"),
        (axbridge.BridgeError("navigated", "on every try"), "navigated"),
    ],
)
def test_an_exception_gets_a_code(error, code):
    def fail(script):
        raise error

    with pytest.raises(axbridge.BridgeError) as caught:
        axbridge.attach(fail).snapshot()
    assert caught.value.code == code


def test_a_snapshot_is_taken_again_after_a_navigation(run_async):
    errors = [axbridge.BridgeError("navigated", "once")]

    async def evaluate(script):
        if errors:
            raise errors.pop()
        return REPLY

    assert run_async(axbridge.attach_async(evaluate).snapshot()).title == "Hi"


def test_an_async_callable_that_never_answers_times_out(run_async):
    with pytest.raises(axbridge.BridgeError, match=r"^timeout"):
        run_async(axbridge.attach_async(lambda script: asyncio.Event().wait(), timeout=0.01).snapshot())


def test_a_forged_next_ref_does_not_spoil_the_view():
    replies = [REPLY, REPLY.replace('"url"', f'"nextRef":{2**40},"url"')]
    scripts = []
    view = axbridge.attach(lambda script: scripts.append(script) or replies.pop())
    with pytest.raises(axbridge.BridgeError, match="nextRef"):
        view.snapshot()
    view.snapshot()
    assert '"firstRef":1}' in scripts[-1]


def test_a_forged_next_ref_leaves_room_for_later_pages():
    scripts = []
    view = axbridge.attach(
        lambda script: scripts.append(script) or REPLY.replace('"url"', f'"nextRef":{2**31 - 1},"url"')
    )
    view.snapshot()
    view.snapshot()
    assert f'"firstRef":{2**30 - 1}}}' in scripts[-1]


def test_a_closed_view_is_gone():
    with axbridge.attach(lambda script: REPLY) as view:
        assert view.snapshot().title == "Hi"
    with pytest.raises(axbridge.BridgeError, match=r"^gone"):
        view.snapshot()


@pytest.mark.parametrize(
    ("target", "options", "words"),
    [("a URL", {}, "attach to a str"), (asyncio.sleep, {}, "attach_async"), (str, {"timeout": 0}, "timeout")],
)
def test_a_bad_attach_is_refused(target, options, words):
    with pytest.raises(ValueError, match=words):
        axbridge.attach(target, **options)
