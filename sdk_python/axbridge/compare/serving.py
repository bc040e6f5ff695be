"""Serve a saved page and its folder on loopback: a WebView can't open the host's files."""

from __future__ import annotations

import mimetypes
import re
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from ..errors import BridgeError

_OWN_ORIGIN_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; form-action 'self'"
_REFRESH = re.compile(r"(<meta\b[^<>]{0,2000}?http-equiv\s*=\s*[\"']?)(?=refresh)", re.IGNORECASE)
# A page's scripts can read whatever is served, so the folder's other files are kept back.
_PARTS = re.compile(r"text/(html|css|javascript)|application/(javascript|wasm)|(image|font|audio|video)/.*")


@contextmanager
def served(file: Path, html: str, *, port: int, offline: bool) -> Iterator[str]:
    """The URL of the page, whose text is `html`, until the block ends."""
    prefix = f"/{secrets.token_hex(8)}/"
    # A byte order mark outranks whatever label the page carries.
    page = (_REFRESH.sub(r"\1no-", html) if offline else html).encode("utf-8-sig", "replace")

    def content(path: str) -> tuple[bytes, str] | None:
        part = (file.parent / path.removeprefix(prefix)).resolve()
        kind = mimetypes.guess_type(part)[0] or ""
        if not (path.startswith(prefix) and part.is_relative_to(file.parent)):
            return None
        if part == file:
            return page, "text/html; charset=utf-8"
        return (part.read_bytes(), kind) if _PARTS.fullmatch(kind) and part.is_file() else None

    class Handler(BaseHTTPRequestHandler):
        def handle(self) -> None:
            with suppress(OSError, ValueError):  # A dropped connection, or a path that no file can have.
                super().handle()

        def do_GET(self) -> None:
            found = content(unquote(urlsplit(self.path).path, errors="surrogateescape"))
            body, kind = found or (b"", "text/plain")
            self.send_response(200 if found else 404)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Referrer-Policy", "no-referrer")
            if offline:
                self.send_header("Content-Security-Policy", _OWN_ORIGIN_ONLY)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, format: str, *args: object) -> None:
            """Standard error belongs to the progress bar."""

    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
    except OSError as error:
        raise BridgeError("bad_request", f"can't serve {file.name} on port {port}: {error.strerror}") from None
    with server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{prefix}{quote(file.name, errors='surrogateescape')}"
        finally:
            server.shutdown()
