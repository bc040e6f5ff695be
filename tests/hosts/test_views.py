"""A view's logic, through a plain callable on every engine."""

import json

import pytest

import axbridge


class Recorder:
    def __init__(self, page):
        self.page = page
        self.installs = 0

    def __call__(self, script):
        self.installs += script == axbridge.create_runtime_script()
        return self.page.evaluate(script)


def test_the_runtime_is_installed_once_a_document_and_refs_are_never_reused(page):
    host = Recorder(page.load("<button>One</button>"))
    view = axbridge.attach(host)
    first = view.snapshot()
    assert view.snapshot().find("button").ref == first.find("button").ref
    assert host.installs == 1

    page.load("<button>Two</button>")
    second = view.snapshot()
    assert second.find("button", "Two").ref != first.find("button").ref
    assert second.document_id != first.document_id
    assert host.installs == 2


def test_a_text_snapshot_can_be_searched_and_is_still_the_plain_result(page):
    snapshot = axbridge.attach(page.load("<button>Pay</button>").evaluate).snapshot(format="text")
    assert f'button "Pay" {snapshot.find("button").ref}' in snapshot.to_text()
    assert snapshot.to_dict() == page.result(format="text")


def test_a_call_overrides_the_views_defaults_but_keeps_its_secrets(page):
    page.load("<input id=a value=first><input id=b value=second>")
    view = axbridge.attach(page.evaluate, mode="full", redact="#a")
    assert view.snapshot().mode == "full"
    snapshot = view.snapshot(mode="compact", redact="#b")
    assert snapshot.mode == "compact"
    assert [(node.value, node.state) for node in snapshot.find_all("textbox")] == [("", {"filled": True})] * 2


def test_a_shortened_name_is_found_by_the_whole_name(page):
    name = "Agree 😀 to " + "all " * 100 + "terms"
    snapshot = axbridge.attach(page.load(f"<button>{name}</button><button>{name}!</button>").evaluate).snapshot()
    assert snapshot.find("button", name) is snapshot.find_all("button")[0]


def test_a_bad_selector_is_a_value_error(page):
    with pytest.raises(ValueError, match="root"):
        axbridge.attach(page.load("<p>Hi").evaluate).snapshot(root="a[")


def test_androids_double_encoding_is_read(page):
    page.load('<button>Say "hi"</button>')
    view = axbridge.attach(lambda script: json.dumps(page.evaluate(script)))
    assert view.snapshot().find("button").name == 'Say "hi"'


def test_a_page_that_never_keeps_the_runtime_ends_in_an_error(page):
    view = axbridge.attach(lambda script: page.load("<p>Hi").evaluate(script))
    with pytest.raises(axbridge.BridgeError, match="keeps reloading"):
        view.snapshot()
