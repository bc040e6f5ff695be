"""A long editor costs in proportion to its length. Memory stands for cost, because time varies with the machine."""

from playwright.sync_api import Page

import axbridge

LINE = "Some words in a paragraph."


def bytes_allocated(page: Page, paragraphs: int) -> int:
    page.set_content(f"<div contenteditable aria-label=Notes>{f'<p>{LINE}</p>' * paragraphs}</div>")
    devtools = page.context.new_cdp_session(page)
    garbage = {"includeObjectsCollectedByMajorGC": True, "includeObjectsCollectedByMinorGC": True}
    devtools.send("HeapProfiler.startSampling", garbage)
    reply = page.evaluate(axbridge.create_extractor_script())
    samples = devtools.send("HeapProfiler.stopSampling")["profile"]["samples"]
    assert LINE in reply
    return sum(sample["size"] for sample in samples)


def test_four_times_the_paragraphs_take_about_four_times_the_memory(playwright_page: Page) -> None:
    short, long = (bytes_allocated(playwright_page, paragraphs) for paragraphs in (2_500, 10_000))
    assert long < 6 * short
