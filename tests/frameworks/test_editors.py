"""ACE, CodeMirror 5 and Quill. The truth is the editor's own document."""

from collections.abc import Callable
from functools import partial

import pytest

import axbridge
from support.apps import App

OLD = "let old = 1;\nuse(old);"
# An editor would indent this and close its brackets if it came key by key.
CODE = 'function greet(name) {\n  if (name) {\n    return "<b>안녕</b> " + name;\n  }\n\n}'
# Code editors draw only the lines in view.
LONG = "\n".join(f"line({number});" for number in range(200))

EDITORS = {
    "ace": ("ace", {}),
    "codemirror-textarea": ("codemirror", {"input": "textarea"}),
    "codemirror-contenteditable": ("codemirror", {"input": "contenteditable"}),
    "quill": ("quill", {}),
}


@pytest.fixture(params=EDITORS)
def editor(request: pytest.FixtureRequest, show: Callable[..., App], engine_name: str) -> Callable[..., App]:
    if (request.param, engine_name) == ("quill", "chromium69"):
        pytest.skip("Quill 2 does not start on Chromium 69")
    name, query = EDITORS[request.param]
    return partial(show, name, **query)


def test_code_replaces_the_text_and_is_saved(editor: Callable[..., App]) -> None:
    app = editor(text=OLD)
    app.view.fill(app.find("textbox"), CODE)
    app.view.click(app.find("button", "Save"))
    assert app.state == {"text": CODE, "saved": CODE}


@pytest.mark.parametrize("show", ["plain"], indirect=True)
def test_text_longer_than_the_view_is_written_and_cleared(editor: Callable[..., App]) -> None:
    app = editor()
    for text in (LONG, ""):
        app.view.fill(app.find("textbox"), text)
        assert app.state["text"] == text


def test_a_read_only_editor_is_not_filled(editor: Callable[..., App]) -> None:
    app = editor(text=OLD, readonly="1")
    # A read-only Quill is plain text, so only a selector can name it. The new text is a part of the old on purpose.
    (target,) = app.view.snapshot().find_all("textbox") or [".ql-editor"]
    code, _ = app.refusal("fill", target, "use(old);")
    assert code in ("readonly", "not_editable", "no_effect")
    assert app.state["text"] == OLD


@pytest.mark.engines("chromium")
@pytest.mark.parametrize("style", ["textarea", "contenteditable"])
@pytest.mark.parametrize(
    ("guard", "code", "left"),
    [("reject", "no_effect", OLD), ("upper", "mismatch", "USE(OLD);")],
    ids=["rejects", "rewrites"],
)
def test_an_edit_that_the_app_rejects_or_rewrites_is_a_failure(
    show: Callable[..., App], style: str, guard: str, code: str, left: str
) -> None:
    app = show("codemirror", text=OLD, input=style, guard=guard)
    assert app.refusal("fill", app.find("textbox"), "use(old);") == (code, "yes")
    assert app.state["text"] == left


@pytest.mark.engines("chromium")
def test_a_lone_bracket_that_the_editor_closes_is_a_mismatch(show: Callable[..., App]) -> None:
    """ACE closes a single bracket even when it is pasted."""
    app = show("ace", text=OLD)
    with pytest.raises(axbridge.BridgeError) as raised:
        app.view.fill(app.find("textbox"), "(")
    assert raised.value.code == "mismatch"
    assert app.state["text"].endswith(")")


def test_a_snapshot_gives_the_text_as_it_is(editor: Callable[..., App]) -> None:
    app = editor(text=OLD)
    snapshot = app.view.snapshot()
    # An editor with a hidden input draws its lines beside it.
    drawn = "\n".join(node.name for node in snapshot.find_all("text"))
    assert (snapshot.find("textbox").value or drawn) == OLD
