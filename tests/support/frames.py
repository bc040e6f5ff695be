"""A site whose pages go into frames, and a payment that any host can make in one."""

from support.server import Server

CARD = """<title>Card</title><form id=form><label>Holder <input id=holder></label>
<label>Card number <input id=number autocomplete=cc-number></label><button>Pay</button></form><p id=said></p>
<script>form.onsubmit = (event) => { event.preventDefault(); parent.postMessage(holder.value, "*"); }</script>"""

THANKS = "<p id=out></p><script>onmessage = (event) => out.textContent = 'Thanks, ' + event.data</script>"


class Site(Server):
    """By another name for loopback, it is another site, and Chromium gives its frames a process of their own."""

    def __init__(self) -> None:
        super().__init__()
        self.origin = self.origin.replace("127.0.0.1", "localhost")

    def frame(self, html=CARD, attributes="", title="Payment"):
        return f'<iframe title="{title}" src="{self.add("<!doctype html>" + html)}" {attributes}></iframe>'


def pay_in_a_frame(view, server, site) -> None:
    view.navigate(server.add(f"<!doctype html><p style=height:2000px></p>{site.frame()}{THANKS}"))
    view.fill(view.wait_for("textbox", "Holder"), "Kim")
    assert view.snapshot().find("iframe").origin == site.origin
    assert '+ "Thanks, Kim"' in view.click(view.snapshot().find("button", "Pay")).text
