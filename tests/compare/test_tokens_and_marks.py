import io
import threading

import pytest
import tiktoken
from PIL import Image

import axbridge
from axbridge.render.tokens import TokenCounter
from axbridge.snapshots.marks import draw_refs
from support.comparing import token_data


def test_both_encodings_are_counted(monkeypatch):
    monkeypatch.setenv("TIKTOKEN_CACHE_DIR", token_data())
    counter = TokenCounter.load(download=False, timeout=120)
    assert counter.count("hello world") == {"cl100k_base": 2, "o200k_base": 2}
    assert counter.count("<|endoftext|>")["cl100k_base"] > 1
    assert counter.count("a" * 80_000)["cl100k_base"] == 10_000


def test_without_the_data_an_estimate_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("TIKTOKEN_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(tiktoken, "get_encoding", None)
    counter = TokenCounter.load(download=False)
    assert counter.count("nine char") == {"estimate": 3}
    assert "offline" in counter.note


def test_a_download_that_never_ends_is_given_up(monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(tiktoken, "get_encoding", lambda name: released.wait())  # A double for a stalled download.
    note = TokenCounter.load(timeout=0.05).note
    released.set()
    assert "did not come" in note


@pytest.mark.parametrize("ratio", [1, 3])
def test_refs_are_drawn_at_their_controls(browser, ratio):
    with browser.new_context(viewport={"width": 300, "height": 300}, device_scale_factor=ratio) as context:
        page = context.new_page()
        page.set_content("<button style='position:fixed;left:100px;top:100px;width:80px;height:40px'>A</button>")
        view = axbridge.attach(page)
        blank = io.BytesIO()
        Image.new("RGB", Image.open(io.BytesIO(view.screenshot())).size).save(blank, "PNG")
        snapshot = view.snapshot(include_bounds=True)
        drawn = Image.open(io.BytesIO(draw_refs(blank.getvalue(), snapshot))).getbbox()
        assert [edge / ratio for edge in drawn] == pytest.approx([100, 87, 180, 140], abs=1.5)
        with pytest.raises(axbridge.BridgeError, match="include_bounds"):
            draw_refs(blank.getvalue(), view.snapshot())
        with pytest.raises(axbridge.BridgeError, match="PNG"):
            draw_refs(b"no picture", snapshot)
