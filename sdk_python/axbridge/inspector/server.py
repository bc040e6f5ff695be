"""The inspector's web server. It listens on loopback, and answers only its own page, which has the token."""

from __future__ import annotations

import json
import secrets
import threading
from collections.abc import Iterator
from concurrent import futures
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from urllib.parse import parse_qsl

from ..errors import BridgeError
from ..render.html import TEMPLATES
from .board import Board

_LONGEST_POLL = 10.0
_LONGEST_ANSWER = 120.0
_MAX_BODY = 1_000_000
# With Trusted Types and no policy, the browser itself refuses to read a string as HTML.
_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; img-src blob: data:; "
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "Content-Security-Policy": f"{_POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_JSON = "application/json"
_FILES = {"/tree": _JSON, "/picture": "image/png"}


@contextmanager
def serving(board: Board, port: int = 0) -> Iterator[str]:
    """Gives the page's address, with the token."""
    try:
        server = _Server(board, port)
    except OSError as error:
        raise BridgeError("bad_request", f"can't listen on port {port}: {error.strerror}") from None
    with server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/?token={server.token}"
        finally:
            server.shutdown()


class _Server(ThreadingHTTPServer):
    def __init__(self, board: Board, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.board = board
        self.token = secrets.token_urlsafe(24)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = 30

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab that closes drops its poll.
            super().handle()

    def do_GET(self) -> None:
        if not self._is_allowed():
            return
        board, path = self.server.board, self.path.partition("?")[0]
        if path == "/":
            page = TEMPLATES.get_template("inspector/inspector.html.j2").render(token=self.server.token, policy=_POLICY)
            self._send(page.encode(), "text/html; charset=utf-8")
        elif path == "/inspector.js":
            self._send((files("axbridge") / "data" / "inspector.js").read_bytes(), "text/javascript; charset=utf-8")
        elif path == "/state":
            after = self._query().get("after", "")
            version = int(after) if after.isascii() and after.isdigit() and len(after) < 16 else 0
            self._send(json.dumps(board.state_after(version, _LONGEST_POLL)).encode(), _JSON)
        elif path in _FILES and (found := board.file(path[1:])):
            self._send(found[1], _FILES[path], tag=found[0])
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "There is nothing at this address.")

    def do_POST(self) -> None:
        if not self._is_allowed():
            return
        try:
            length = int(self.headers.get("Content-Length", ""))
            request = json.loads(self.rfile.read(length)) if 0 < length <= _MAX_BODY else None
        except (ValueError, RecursionError):
            request = None
        if not isinstance(request, dict):
            self._refuse(HTTPStatus.BAD_REQUEST, f"Send one JSON object of at most {_MAX_BODY} bytes.")
            return
        answer = self.server.board.ask(request)
        futures.wait([answer], _LONGEST_ANSWER)
        late = {"error": f"The page has not answered in {_LONGEST_ANSWER:g} s."}
        self._send(json.dumps(answer.result() if answer.done() else late).encode(), _JSON)

    def log_message(self, format: str, *args: object) -> None:
        """A request's line holds the token."""

    def _query(self) -> dict[str, str]:
        return dict(parse_qsl(self.path.partition("?")[2]))

    def _is_allowed(self) -> bool:
        """`Host` rules out a site that points its own name at this machine. Its port may be a tunnel's."""
        host = self.headers.get("Host", "")
        is_local = host.partition(":")[0] in ("127.0.0.1", "localhost")
        is_own = self.headers.get("Origin", f"http://{host}") == f"http://{host}"
        is_visit = self.headers.get("Sec-Fetch-Dest") == "document" and self.command == "GET"
        is_from_own_page = self.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        if not (is_local and is_own and (is_from_own_page or is_visit)):
            self._refuse(HTTPStatus.FORBIDDEN, "The inspector answers only its own page.")
        elif not secrets.compare_digest(self._query().get("token", "").encode(), self.server.token.encode()):
            self._refuse(HTTPStatus.FORBIDDEN, "Open the whole address that axbridge inspect printed, with its token.")
        else:
            return True
        return False

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self._send(reason.encode(), "text/plain; charset=utf-8", status)

    def _send(self, body: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK, tag: str = "") -> None:
        self.send_response(status)
        for name, value in {
            **_HEADERS,
            "Content-Type": kind,
            "Content-Length": str(len(body)),
            "ETag": f'"{tag}"',
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
