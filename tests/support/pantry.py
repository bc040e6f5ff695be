"""The server of the Ionic app in tests/ionic/app."""

import json
import random
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from support.apps import bundle
from support.server import Request, Response, Server
from support.toolchain import ROOT

EMAIL, PASSWORD = "kim@example.org", "correct-horse-9"
_APP = ROOT / "tests/ionic/app"
_PAGE_SIZE = 20
_SLOWEST_REPLY = 0.3
_KINDS = ("Black", "Brown", "Green", "Red", "White")
_FOODS = ("beans", "bread", "cabbage", "lentils", "onions", "pepper", "rice", "sugar", "tea", "vinegar")


class Pantry(Server):
    """Each reply of its API takes another time, as on a real network."""

    def __init__(self, folder: Path) -> None:
        """The app is built in the folder."""
        bundle([_APP / "pantry.js"], folder)
        super().__init__()
        self.add((_APP / "index.html").read_bytes(), "/")
        for name, kind in (("pantry.js", "text/javascript"), ("pantry.css", "text/css")):
            self.add(
                (folder / name).read_bytes(), f"/{name}", content_type=kind, headers={"Cache-Control": "max-age=3600"}
            )
        self.add("<script>localStorage.user = 'Kim'; location.replace('/')</script>", "/sign-in-link")
        self._delays = random.Random(1)
        self.restock()

    def restock(self) -> None:
        names = (f"{kind} {food}" for food in _FOODS for kind in _KINDS)
        self.items: list[dict[str, Any]] = [
            {"id": number, "name": name, "shelf": "Top", "expiry": "2030-01-31"} for number, name in enumerate(names, 1)
        ]
        self.is_down = self.forgets_to_delete = False

    def respond(self, request: Request) -> Response:
        address = urlsplit(request.path)
        if not address.path.startswith("/api/"):
            return super().respond(request)
        given = json.loads(request.body) if request.body else dict(parse_qsl(address.query))
        status, answer = (500, {}) if self.is_down else self._answer(address.path.removeprefix("/api/"), given)
        return Response(json.dumps(answer).encode(), status=status, delay=self._delays.uniform(0, _SLOWEST_REPLY))

    def _answer(self, call: str, given: dict[str, Any]) -> tuple[int, object]:
        match call:
            case "login":
                return (200, {"user": "Kim"}) if given == {"email": EMAIL, "password": PASSWORD} else (401, {})
            case "items":
                found = [item for item in self.items if given.get("q", "").lower() in item["name"].lower()]
                return 200, {"items": found[int(given["start"]) :][:_PAGE_SIZE], "total": len(found)}
            case "item":
                return 200, next(item for item in self.items if item["id"] == int(given["id"]))
            case "add":
                self.items.insert(0, {**given, "id": max(item["id"] for item in self.items) + 1})
            case "delete" if not self.forgets_to_delete:
                self.items = [item for item in self.items if item["id"] != given["id"]]
        return 200, {}
