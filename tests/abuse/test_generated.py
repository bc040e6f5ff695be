"""What must hold on any page. Each property takes the page's markup and a seed for its own choices."""

import json
import os
import random
import re
from collections import Counter

import pytest

import axbridge
from support.engines import ENGINES
from support.generated import FAKE_REF, HOSTILE, REDACT, SECRET, every_secret, markup, options, show
from support.observing import Mirror
from support.wire import decode, result_of, walk

PAGES = int(os.environ.get("GENERATED_PAGES", 2))
EVERYTHING = {"include_attributes": True, "include_selectors": True, "include_hidden": True, "include_urls": True}
WHOLE = dict.fromkeys(
    [
        "prune_collapsed_subtrees",
        "prune_likely_closed_overlays",
        "summarize_large_subtrees",
        "summarize_likely_link_farms",
        "summarize_repeated_subtrees",
    ],
    False,
)
STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
# With each string emptied.
LINE = re.compile(r'(?:[-+~] )? *(?:[a-z-]+(?: ~?"")*|"")(?: e\d+)?(?: [a-z]+[1-9]?(?:=(?:[\w.,+-]+|[][{}:,"]+))?)*')
MARK = re.compile(r'-- [\w :=.,]+ --|page "" \S+')


def check_output(output):
    """No secret, and nothing that UTF-8 can't hold."""
    text = output if isinstance(output, str) else json.dumps(output, ensure_ascii=False)
    text.encode()
    leak = SECRET.search(text)
    assert not leak, f"a secret leaks: {text[max(0, leak.start() - 40) : leak.end()]!r}"


def refs_in(text):
    """The refs of a text, which must be safe, and whose every line must be one of the format's."""
    check_output(text)
    assert not re.search(r"[\0-\t\v-\x1f\x7f-\x9f\u2028\u2029]", text), "a control character is not escaped"
    bare = STRING.sub('""', text)
    for line in bare.splitlines():
        assert LINE.fullmatch(line) or MARK.fullmatch(line), f"a forged line: {line!r}"
    assert FAKE_REF not in bare, "a forged ref"
    return re.findall(r"(?<= )e\d+\b", bare)


def refs_of(tree):
    """A select's options have no lines of their own."""
    return [node["ref"] for node in walk(tree) if "ref" in node and node.get("tag") not in ("option", "optgroup")]


def check_message(text):
    """Prose may quote the page, but the page must not start a line in it."""
    check_output(text)
    assert FAKE_REF not in STRING.sub('""', text), f"a forged ref: {text!r}"
    assert len(text.splitlines()) <= text.count("\n") + 1, f"a forged line: {text!r}"


def check_grounding(snapshot):
    for listing in (snapshot.ground("pay the total", max_chars=None), snapshot.wci_view("full"), snapshot.wci_view()):
        check_message(listing.text)


def snapshots_are_safe(page, source, seed):
    show(page, source)
    for chosen in (options(seed), options(seed + 1) | EVERYTHING):
        raw = page.raw(**chosen)
        check_output(result := result_of(raw))
        text = page.text(**chosen)
        assert refs_in(text) == refs_of(result["tree"])
        snapshot = axbridge.parse_reply(raw)
        assert snapshot.to_text(include_urls=chosen.get("include_urls", False)) == text
        check_grounding(snapshot)
    for number in random.Random(seed).sample(range(1, 20), 2):
        check_output(decode(page.raw(**options(seed), root=f"#i{number}")))
    with axbridge.attach(page.evaluate, redact=REDACT) as view:
        check_output(view.check_page(find=["total"]).to_dict())


def chains(node, above=()):
    """Each node's own keys, after those of its ancestors."""
    chain = (*above, json.dumps({key: value for key, value in node.items() if key != "children"}))
    yield chain
    for child in node.get("children", ()):
        yield from chains(child, chain)


def read_on(page, **chosen):
    results = [page.result(**chosen)]
    while cursor := results[-1].get("nextCursor"):
        assert len(results) < 300, "the cursor does not advance"
        results.append(page.result(**chosen, cursor=cursor))
    return results


def cursors_give_every_node(page, source, seed):
    rng = random.Random(seed)
    # Longer strings than these would be cut further to fit the budget.
    chosen = options(seed) | {"max_text_length": rng.choice([17, 60])}
    tree = show(page, source).tree(**chosen)
    whole = Counter(chains(tree))
    # A budget must have room for a node with its ancestors.
    chars = max(len("".join(chain)) + 16 * len(chain) for chain in whole) + rng.randint(300, 1500)
    nodes = max(map(len, whole)) + rng.randint(1, 20)
    budget = rng.choice([{"max_chars": chars}, {"max_nodes": nodes}, {"max_chars": chars, "max_nodes": nodes}])
    read = Counter()
    for result in read_on(page, **chosen, **budget):
        size = len(json.dumps(result["tree"], ensure_ascii=False, separators=(",", ":")))
        assert size <= budget.get("max_chars", size), "over max_chars"
        assert result["counts"]["nodes"] == 1 + len(list(walk(result["tree"]))) <= budget.get("max_nodes", 10**5)
        read.update(chains(result["tree"]))
    assert not whole - read, "a node is lost"
    assert read.keys() == whole.keys(), "a node is made up"
    texts = [result["text"] for result in read_on(page, **chosen, format="text", max_chars=chars)]
    assert max(map(len, texts)) <= chars, "over max_chars"
    assert {ref for text in texts for ref in refs_in(text)} == set(refs_of(tree))


def act(view, node, rng):
    if node.tag == "select":
        return view.select(node, rng.choice(["none", "no such option"]))
    if node.role in ("textbox", "spinbutton", "slider"):
        return view.fill(node, "new") if rng.random() < 0.5 else view.press(node, "a")
    return rng.choice([view.hover, view.scroll, view.check] if node.url else [view.click, view.click, view.check])(node)


def changes_are_safe(page, source, seed):
    rng = random.Random(seed)
    show(page, source).run("for (const type of ['submit', 'click']) addEventListener(type, e => e.preventDefault())")
    chosen = options(seed)
    mirror = Mirror(page, **chosen)
    with axbridge.attach(page.evaluate, quiet_ms=1, redact=REDACT) as view:
        observer = view.observe(**chosen, format="text", debounce_ms=5)
        controls = [node for node in view.snapshot().nodes() if node.interactive]
        for node in rng.sample(controls, min(4, len(controls))):
            try:
                outcome = act(view, node, rng)
            except axbridge.BridgeError as error:
                assert error.code not in ("internal", "no_reply"), error  # noqa: PT017
                check_message(error.message)
            else:
                check_output(outcome.to_dict())
                refs_in(outcome.text)
        for role in ("textbox", "button", "combobox"):
            found = result_of(page.call("find", {"role": role, "redact": REDACT}))
            check_output(found)
            refs_in(found.get("text", ""))
        assert not result_of(page.call("find", {"text": "zqx", "redact": REDACT}))["count"], "find matches a secret"
        page.run(f"""
            for (const el of document.querySelectorAll("[type=password]")) el.type = "text";
            for (const el of document.querySelectorAll("[hidden]")) el.hidden = false;
            for (const el of document.querySelectorAll("details")) el.open = !el.open;
            document.body.append({json.dumps(rng.choice(HOSTILE))})""")
        mirror.catch_up(**chosen)
        check_output(mirror.messages)
        for update in observer.poll():
            refs_in(update.text)


def static_is_safe(_page, source, seed):
    html, url = "<!doctype html>" + str(source), "https://shop.example/"
    for chosen in (options(seed, live=False), options(seed + 1, live=False) | EVERYTHING):
        snapshot = axbridge.extract(html, url, **chosen)
        check_output(result_of(json.dumps({"v": 1, "ok": True, "result": snapshot.to_dict()})))
        assert refs_in(snapshot.to_text()) == refs_of(snapshot.tree.to_dict())
        check_grounding(snapshot)


def without_layout(node):
    state = {k: v for k, v in node.get("state", {}).items() if k not in ("offscreen", "scrollable", "focused")}
    own = {key: value for key, value in node.items() if key not in ("state", "children", "ref")}
    yield own | state | {"children": len(node.get("children", ()))}
    for child in node.get("children", ()):
        yield from without_layout(child)


def static_agrees(page, source, seed):
    chosen = options(seed, live=False)
    live = show(page, source, live=False).result(**chosen)
    static = axbridge.extract("<!doctype html>" + str(source), live["url"], **chosen, **WHOLE).to_dict()
    assert list(without_layout(static["tree"])) == list(without_layout(live["tree"]))


@pytest.mark.parametrize("seed", range(PAGES))
@pytest.mark.parametrize("holds", [snapshots_are_safe, cursors_give_every_node, changes_are_safe])
def test_a_live_page(page, engine_name, holds, seed):
    seed = seed * len(ENGINES) + ENGINES.index(engine_name)
    holds(page, markup(seed), seed)


def test_each_kind_of_secret_stays_in_the_page(page):
    show(page, every_secret())
    for mode in ("full", "compact", "interactive"):
        check_output(page.raw(mode=mode, redact=REDACT, **EVERYTHING))
        check_output(axbridge.extract(str(every_secret()), mode=mode, redact=REDACT, **EVERYTHING).to_dict())


@pytest.mark.parametrize("seed", range(PAGES * 5))
def test_static_extraction_is_safe(seed):
    static_is_safe(None, markup(seed), seed)


@pytest.mark.engines("chromium")
@pytest.mark.parametrize("seed", range(PAGES * 4))
def test_live_and_static_agree(page, seed):
    static_agrees(page, markup(seed, live=False), seed)
