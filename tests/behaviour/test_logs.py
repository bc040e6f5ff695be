"""`logs`, and the errors of an outcome."""

import pytest

from axbridge import BridgeError, View
from support.page import Page
from support.server import NO_ANSWER


def test_logs_need_the_early_script(page: Page, view: View) -> None:
    page.load("<script>console.error('Unseen')</script>")
    with pytest.raises(BridgeError, match="early script"):
        view.logs()


def test_each_kind_is_a_line_without_bodies_or_queries(early_page: Page, early_view: View) -> None:
    early_page.server.add("the answer", "/logs/broken", status=500)
    early_page.server.add("", "/logs/silent", status=NO_ANSWER)
    early_page.load("""<script>console.error('%cBad %s', 'color: red', 'cart', {card: 4242},
        'at https://a:b@x.example/p?k=1');
        console.warn('Only a warning'); for (const _ of 'abc') console.error(new RangeError('Again'))</script>
        <script>throw new TypeError('No\\ncart')</script><img src=/logs/photo.png?k=1>""").run("""(async () => {
        await fetch('/logs/broken?k=1', {method: 'post', body: 'the body', headers: {Key: 'the header'}});
        await fetch('/logs/silent').catch(() => {}); await fetch(location.href);
        const ending = new AbortController(), givenUp = fetch(location.href, ending);
        ending.abort(); await givenUp.catch(() => {});
        const request = new XMLHttpRequest(); request.open('GET', '/logs/missing'); request.send();
        request.onloadend = () => window.done = true })()""")
    early_page.wait_until("window.done")
    logs = early_view.logs()
    assert logs.pop(2).startswith('exception "TypeError: No\\ncart (page-')
    assert logs == [
        'console "Bad cart [object] at https://x.example/p"',
        'console "RangeError: Again" times=3',
        'request "GET /logs/photo.png" failed',
        'request "POST /logs/broken" status=500',
        'request "GET /logs/silent" failed',
        'request "GET /logs/missing" status=404',
    ]


def test_they_are_bounded_and_say_so(early_page: Page, early_view: View) -> None:
    early_page.load(
        """<button id=t>Go</button><script>
        t.onclick = () => { for (let i = 0; i < 70; i++) console.error(i, 'x'.repeat(9999)) }</script>"""
    )
    errors = early_view.click("#t").errors
    assert (len(errors), errors[-1]) == (6, "and more, which logs gives")
    first, *lines = early_view.logs()
    assert (first, len(lines)) == ("20 earlier errors were dropped", 50)
    assert all(line.endswith('x…"') and len(line) < 320 for line in lines)


@pytest.mark.parametrize(
    ("handler", "error"),
    [
        ("null.total", 'exception "TypeError: '),
        ("setTimeout(() => { throw new Error('Late') }, 300)", 'exception "Error: Late'),
        # The engine tells of a rejection in a later task. The timer keeps the action open for that on a slow machine.
        (
            "Promise.reject(new Error('Lost')); setTimeout(() => {}, 300)",
            'exception "Unhandled rejection: Error: Lost"',
        ),
        ("console.error('Bad')", 'console "Bad"'),
        ("fetch('/logs/missing')", 'request "GET /logs/missing" status=404'),
    ],
)
def test_an_outcome_has_the_errors_that_it_caused(early_page: Page, early_view: View, handler, error) -> None:
    early_page.load(f"""<button id=t>Pay</button><script>t.onclick = () => {{ {handler} }}; let n = 0;
        const own = () => {{ console.error('Tick ' + n++); fetch('/logs/poll') }};
        own(); setInterval(own, 50)</script>""")
    for _ in range(2):
        outcome = early_view.click("#t")
        [line] = outcome.errors
        assert line.startswith(error)
        assert f"-- Page error (untrusted text): {line} --" in outcome.text


def test_a_secret_is_replaced(early_page: Page, early_view: View) -> None:
    early_page.load("""<input type=password id=t><button id=go>Go</button><script>go.onclick = () => {
        console.error('x'.repeat(290), t.value); fetch('/logs/' + encodeURIComponent(t.value));
        const was = t.value; t.value = ''; throw new Error('Wrong: ' + was) }</script>""")
    early_view.fill("#t", "hunter two!")
    outcome = early_view.click("#go")
    said = "".join([outcome.text, *outcome.errors, *early_view.logs()])
    assert len(outcome.errors) == 3
    assert "Wrong: [redacted]" in said
    assert "hunt" not in said
