"""An outcome covers the work that its action started, and not what the page was doing anyway."""

import pytest

import axbridge
from support.acting import STRICT_CSP, fails, settled, target
from support.page import Page
from support.wire import result_of

BUTTON = "<button id=t>Pay</button><p id=out></p>"
SHOW = "out.textContent = 'Card declined'"


@pytest.fixture
def view(page: Page):
    """With the default quiet time, and a limit that a busy machine can't reach."""
    with axbridge.attach(page.evaluate, limit_ms=20_000) as attached:
        yield attached


WORK = {
    "fetch": "fetch(url).then(answer => answer.text()).then(show)",
    "await": "(async () => { await (await fetch(url)).text(); await 0; show() })()",
    "xhr": "const x = new XMLHttpRequest; x.onload = () => setTimeout(show, 300); x.open('GET', url); x.send()",
    "timers": "setTimeout(() => requestAnimationFrame(() => setTimeout(show, 400)), 400)",
    "scheduler": "channel.port2.postMessage(0)",
    "script": "document.head.append(Object.assign(document.createElement('script'), {src: url}))",
    "transition": "t.addEventListener('transitionend', show); t.style.cssText = 'transition: color .6s; color: red'",
}


def slow_page(page: Page, work: str) -> Page:
    url = page.server.add("show()", content_type="text/javascript", delay=0.6)
    return page.load(
        f"""{BUTTON}<script>const url = '{url}', channel = new MessageChannel; function show() {{ {SHOW} }}
        channel.port1.onmessage = () => fetch(url).then(show); t.onclick = () => {{ {WORK[work]} }}</script>"""
    )


@pytest.mark.parametrize("work", WORK)
def test_waits_for_the_work_that_it_started(page: Page, view, work: str) -> None:
    slow_page(page, work)
    outcome = view.click(target(view))
    assert (outcome.effect, outcome.text, outcome.quiet) == ("changed", '+ "Card declined"', True)
    assert not outcome.pending


@pytest.mark.engines("webkit")
@pytest.mark.parametrize("work", WORK)
def test_follows_that_work_from_an_isolated_world(page: Page, work: str) -> None:
    view = axbridge.attach(slow_page(page, work).engine.evaluate_isolated, limit_ms=20_000)
    assert view.click(target(view)).text == '+ "Card declined"'


@pytest.mark.engines("webkit")
def test_an_isolated_world_uses_the_hooks_that_its_host_ran_under_a_csp(page: Page) -> None:
    page.load(BUTTON, STRICT_CSP).run(f"t.addEventListener('click', () => setTimeout(() => {SHOW}, 700))")
    page.evaluate(axbridge.create_hooks_script())
    view = axbridge.attach(page.engine.evaluate_isolated, limit_ms=20_000)
    assert view.click(target(view)).text == '+ "Card declined"'


def test_a_timer_that_gets_past_the_hooks_is_waited_for_by_the_clock(page: Page) -> None:
    page.load("<button id=t>Add</button><p id=n>0</p>").run(
        "const kept = setTimeout; t.onclick = () => { t.textContent = 'Added'; kept(() => n.textContent++, 100) }"
    )
    view = axbridge.attach(page.evaluate)
    assert '"1"' in view.click(target(view)).text


def test_an_effect_with_no_work_left_ends_before_the_quiet_time(page: Page) -> None:
    page.load(BUTTON).run(f"t.onclick = () => {SHOW}")
    started = result_of(page.call("click", {"ref": "#t"}))
    page.wait_until("out.textContent")
    # The runtime's clock now runs at a hundredth of the speed, so the quiet time would take 20 s.
    page.pause(40)
    page.run("const p = performance, now = p.now.bind(p), t0 = now(); p.now = () => t0 + (now() - t0) / 100")
    assert any(result_of(page.call("settle", {"id": started["id"]}))["done"] for _ in range(50))


def test_a_given_quiet_time_is_always_waited(page: Page) -> None:
    page.load(BUTTON).run(f"t.onclick = () => {{ {SHOW}; window.at = performance.now() }}")
    settled(page, {"id": result_of(page.call("click", {"ref": "#t", "quietMs": 500}))["id"]})
    assert page.value("performance.now() - at") >= 500


# An answer that overlaps one of the action's own tasks may be taken for the action's, so the page drops that story.
STORIES = """let events = 0; onpointermove = onclick = () => events++; const stage = () => events + out.textContent;
function ask() { const began = stage(); return fetch(url).then(r => r.text()).then(() => {
  if (began === stage()) news.insertAdjacentHTML('afterend', `<p>Story ${--left}</p>`) }) }"""
BACKGROUND = {
    "countdown": "setInterval(() => news.textContent = `Ends in ${--left} s`, 70)",
    "slow countdown": "setInterval(() => news.textContent = `${--left}:00`, 180)",
    "rotating words": "setInterval(() => news.textContent = (--left).toString(36).replace(/\\d/g, 'x') + 'ish', 40)",
    "poll": STORIES + "let asking; setInterval(() => asking = asking || ask().then(() => asking = null), 30)",
    "chained poll": STORIES + "(function poll() { ask().then(() => setTimeout(poll, 30)) })()",
}


@pytest.mark.parametrize("background", BACKGROUND)
def test_what_the_page_does_anyway_is_left_out(page: Page, view, background: str, engine_name: str) -> None:
    if (engine_name, background) == ("webkit", "chained poll"):
        pytest.skip("docs/reference/outcomes.md lists this among the limits")
    url = page.server.add("news", delay=0.02)
    page.load(f"{BUTTON}<p id=news>Soon</p>").run(f"const url = '{url}'; let left = 9999; {BACKGROUND[background]}")
    page.pause(200)
    dead = view.click(target(view))
    assert (dead.effect, dead.text, dead.quiet) == ("none_observed", "", True)

    page.run(f"t.onclick = () => setTimeout(() => {SHOW}, 600)")
    live = view.click(target(view))
    assert (live.text, live.quiet) == ('+ "Card declined"', True)
    assert live.unrelated


def test_a_count_that_a_scheduler_draws_is_the_action_s(page: Page, view) -> None:
    page.load("<button id=t>Add</button><p id=n>Items: 0</p>").run(
        "const c = new MessageChannel; c.port1.onmessage = () => n.textContent = 'Items: 1';"
        "t.onclick = () => c.port2.postMessage(0)"
    )
    assert view.click(target(view)).text == '~ "Items: 1"'


def test_a_message_reaches_a_page_that_has_removed_message_channel(page: Page, view) -> None:
    page.load(BUTTON).run(
        f"const c = new MessageChannel; MessageChannel = undefined; c.port1.onmessage = () => {SHOW};"
        "t.onclick = () => c.port2.postMessage(0)"
    )
    view.click(target(view))
    page.wait_until("out.textContent")


def test_an_animation_that_a_scheduler_starts_past_the_hooks_is_the_action_s(page: Page, view) -> None:
    """As React starts a spring's. The first frames change nothing, as on a slow phone."""
    page.load(BUTTON).run(
        f"""const kept = requestAnimationFrame, c = new MessageChannel; let frames = 0;
        function step() {{
          if (++frames > 4) {{ {SHOW}; out.style.opacity = frames / 10 }}
          if (frames < 10) kept(step) }}
        c.port1.onmessage = () => kept(step);
        t.onclick = () => {{ c.port2.postMessage(0); setTimeout(() => 0, 900) }}"""
    )
    assert view.click(target(view)).text == '+ "Card declined"'


def test_a_scheduler_s_message_does_not_make_the_page_s_own_loop_the_action_s(page: Page, view) -> None:
    page.load(f"{BUTTON}<p id=news>Soon</p>").run(
        f"""const c = new MessageChannel; let left = 9999;
        (function tick() {{ news.textContent = `Ends in ${{--left}} s`; setTimeout(tick, 1) }})();
        c.port1.onmessage = () => setTimeout(() => {SHOW}, 300); t.onclick = () => c.port2.postMessage(0)"""
    )
    outcome = view.click(target(view))
    assert outcome.quiet
    assert "Card declined" in outcome.text


def test_a_reply_from_the_native_app_counts(page: Page) -> None:
    page.load(BUTTON).run("t.onclick = () => window.asked = true")
    started = result_of(page.call("click", {"ref": "#t", "quietMs": 1500}))
    page.wait_until("window.asked")
    page.run(SHOW)
    assert settled(page, {"id": started["id"]})["result"]["text"] == '+ "Card declined"'


@pytest.mark.parametrize("call", ["fetch(url)", "const x = new XMLHttpRequest; x.open('GET', url); x.send()"])
def test_a_request_that_outlasts_the_limit_is_pending(page: Page, call: str) -> None:
    url = page.server.add("late", "/api/slow", delay=8)
    page.load(BUTTON).run(f"const url = '{url}?card=4242'; t.onclick = () => {{ {call} }}")
    view = axbridge.attach(page.evaluate, limit_ms=400)
    outcome = view.click(target(view))
    assert (outcome.effect, outcome.quiet) == ("none_observed", False)
    assert list(outcome.pending) == ["request: GET /api/slow"]
    assert outcome.text == '-- Still going on: "request: GET /api/slow" --'


def test_a_spinner_is_waited_out_though_its_work_cannot_be_seen(page: Page, view) -> None:
    url = page.server.add("done", delay=0.6)
    page.load(BUTTON).run(
        "const kept = fetch; t.onclick = () => { out.innerHTML = '<progress></progress>';"
        f"kept('{url}').then(() => {SHOW}) }}"
    )
    assert view.click(target(view)).text.endswith('+ "Card declined"')


SWITCH = "<div id=t role=switch aria-checked=false tabindex=0>Alerts</div>"


def test_a_switch_is_judged_after_its_request(page: Page, view) -> None:
    url = page.server.add("ok", delay=0.4)
    flip = "t.setAttribute('aria-checked', {})"
    page.load(SWITCH).run(f"t.onclick = () => fetch('{url}').then(() => {flip.format('true')})")
    assert view.check(target(view)).node.state["checked"]
    page.load(SWITCH).run(
        f"t.onclick = () => {{ {flip.format('true')}; fetch('{url}').then(() => {flip.format('false')}) }}"
    )
    with fails("no_effect", dispatched="yes"):
        view.check(target(view))


def test_the_page_cannot_tell_the_hooks_and_gets_its_own_functions_back(page: Page, view) -> None:
    page.load(BUTTON).run(
        """window.own = [fetch, setTimeout, XMLHttpRequest.prototype.send, WebSocket]; window.seen = [];
        onunhandledrejection = () => seen.push('unhandled');
        t.onclick = () => {
          seen.push(fetch.name, setTimeout.length, /native code/.test(fetch));
          clearTimeout(setTimeout(() => seen.push('cancelled'), 10));
          setTimeout(function (word) { seen.push(word, this === window) }, 0, 'argument');
          try { XMLHttpRequest.prototype.send.call({}) } catch (error) { seen.push(error.name) }
        }"""
    )
    view.click(target(view))
    assert page.value("seen") == ["fetch", 1, True, "TypeError", "argument", True]
    assert page.value("[fetch, setTimeout, XMLHttpRequest.prototype.send, WebSocket].every((f, i) => f === own[i])")


@pytest.mark.engines("chromium")
def test_a_failed_request_that_the_page_ignores_is_still_unhandled(page: Page, view) -> None:
    url = page.server.add("", status=0)
    page.load(
        f"{BUTTON}<script>onunhandledrejection = () => window.told = true; t.onclick = () => fetch('{url}')</script>"
    )
    view.click(target(view))
    page.wait_until("window.told")
