"""A web server on loopback. Each instance is an origin of its own."""

import itertools
import mimetypes
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

HTML = "text/html; charset=utf-8"
NO_ANSWER = 0
"""As a status: close the connection without a response."""


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    headers: Mapping[str, str]
    body: bytes


@dataclass(frozen=True)
class Response:
    body: bytes
    headers: Mapping[str, str] = field(default_factory=dict)
    status: int = 200
    delay: float = 0


class Server:
    def __init__(self) -> None:
        self.requests: list[Request] = []
        self._responses: dict[str, Response] = {}
        self._folders: dict[str, Path] = {}
        self._numbers = itertools.count(1)
        self._http = _HttpServer(self)
        self.origin = f"http://127.0.0.1:{self._http.server_port}"
        threading.Thread(target=self._http.serve_forever, args=(0.05,), daemon=True).start()

    def add(
        self,
        body: str | bytes,
        path: str | None = None,
        *,
        content_type: str = HTML,
        headers: Mapping[str, str] | None = None,
        status: int = 200,
        delay: float = 0,
    ) -> str:
        """Serve the body as it is, `delay` seconds late, at the path or at a new one, and return its URL."""
        path = path or f"/page-{next(self._numbers)}"
        data = body.encode() if isinstance(body, str) else body
        self._responses[path] = Response(data, {"Content-Type": content_type, **(headers or {})}, status, delay)
        return self.origin + path

    def mount(self, folder: Path) -> str:
        """Serve the folder's files, and return its URL, which ends in a slash."""
        prefix = f"/folder-{next(self._numbers)}/"
        self._folders[prefix] = folder.resolve()
        return self.origin + prefix

    def requests_for(self, url: str) -> list[Request]:
        return [request for request in self.requests if urlsplit(request.path).path == urlsplit(url).path]

    def close(self) -> None:
        self._http.shutdown()
        self._http.server_close()

    def respond(self, request: Request) -> Response:
        self.requests.append(request)
        path = unquote(urlsplit(request.path).path)
        return self._responses.get(path) or self._file(path) or Response(b"Not found", status=404)

    def _file(self, path: str) -> Response | None:
        for prefix, folder in list(self._folders.items()):
            file = (folder / path.removeprefix(prefix)).resolve()
            if path.startswith(prefix) and file.is_relative_to(folder) and file.is_file():
                content_type = mimetypes.guess_type(file)[0] or "application/octet-stream"
                return Response(file.read_bytes(), {"Content-Type": content_type})
        return None


class _HttpServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, owner: Server) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.owner = owner


class _Handler(BaseHTTPRequestHandler):
    server: _HttpServer

    def handle(self) -> None:
        # A browser drops its connections when it leaves a page.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        response = self.server.owner.respond(Request(self.command, self.path, dict(self.headers), body))
        time.sleep(response.delay)
        if response.status == NO_ANSWER:
            return
        self.send_response(response.status)
        for name, value in {"Content-Length": str(len(response.body)), **response.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(response.body)

    def do_POST(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet: `Server.requests` is the log."""
