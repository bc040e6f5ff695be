"""The reference: real touches and keys, through Chromium's own input pipeline."""

import time

from playwright.sync_api import Browser, Locator

from support.engines import HEIGHT, TIMEOUT, WIDTH, Chromium

Point = tuple[float, float]
Target = str | Locator | Point
"""A Playwright selector or locator, for its middle, or a point of the viewport."""

_MOVES = 10


class Phone(Chromium):
    """Chromium with a touch screen."""

    def __init__(self, browser: Browser) -> None:
        self._context = browser.new_context(viewport={"width": WIDTH, "height": HEIGHT}, has_touch=True, is_mobile=True)
        self._context.set_default_timeout(TIMEOUT * 1000)
        self._open_tab()


class Hand:
    def __init__(self, phone: Phone) -> None:
        self.tab = phone.tab
        self.keyboard = phone.tab.keyboard
        self._cdp = phone.cdp

    def point(self, target: Target, x: float = 0.5, y: float = 0.5) -> Point:
        """The point at these fractions of the target's box, once it shows and is still."""
        if isinstance(target, tuple):
            return target
        locator = self.tab.locator(target) if isinstance(target, str) else target
        locator.wait_for()
        locator.element_handle().wait_for_element_state("stable")
        box = locator.bounding_box()
        return box["x"] + box["width"] * x, box["y"] + box["height"] * y

    def tap(self, target: Target) -> None:
        """Tap an element once nothing covers it. To tap through a widget's own touch layer, pass `point(target)`."""
        if isinstance(target, tuple):
            self.tab.touchscreen.tap(*target)
        else:
            (self.tab.locator(target) if isinstance(target, str) else target).tap()

    def double_tap(self, target: Target) -> None:
        point = self.point(target)
        self.tap(point)
        self.tap(point)

    def type(self, target: Target, text: str) -> None:
        self.tap(target)
        self.keyboard.type(text)

    def long_press(self, target: Target, ms: int = 700) -> None:
        self._touch("touchStart", [self.point(target)])
        self.tab.wait_for_timeout(ms)
        self._touch("touchEnd", [])

    def swipe(self, target: Target, dx: float = 0, dy: float = 0) -> None:
        """A quick stroke that lifts while it still moves."""
        x, y = self.point(target)
        self._stroke([((x, y), (x + dx, y + dy))], hold_ms=0, rest_ms=0)

    def drag(self, target: Target, to: Target | None = None, *, dx: float = 0, dy: float = 0, hold_ms: int = 0) -> None:
        """A stroke that comes to rest before it lifts, so that nothing is flung."""
        x, y = self.point(target)
        self._stroke([((x, y), self.point(to) if to else (x + dx, y + dy))], hold_ms, rest_ms=350)

    def drag_until(self, selector: str, start: Point, *, dx: float = 0, dy: float = 0) -> None:
        """Drag again and again until a list has drawn the element."""
        for _ in range(30):
            if self.tab.locator(selector).count():
                return
            self.drag(start, dx=dx, dy=dy)
        raise AssertionError(f"{selector} never came")

    def pinch(self, target: Target, scale: float) -> None:
        x, y = self.point(target)
        self._stroke([((x + gap, y), (x + gap * scale, y)) for gap in (-40, 40)], hold_ms=0, rest_ms=100)

    def wait_until(self, expression: str) -> None:
        self.tab.wait_for_function(expression)

    def state_once(self, expected: object) -> object:
        """The library's state as soon as it is the expected one, or else after a generous wait."""
        deadline = time.monotonic() + 10
        while (state := self.tab.evaluate("state()")) != expected and time.monotonic() < deadline:
            self.tab.wait_for_timeout(20)
        return state

    def _stroke(self, fingers: list[tuple[Point, Point]], hold_ms: int, rest_ms: int) -> None:
        self._touch("touchStart", [start for start, _ in fingers])
        self.tab.wait_for_timeout(hold_ms)
        for move in range(1, _MOVES + 1):
            part = move / _MOVES
            self._touch(
                "touchMove", [(x + (to_x - x) * part, y + (to_y - y) * part) for (x, y), (to_x, to_y) in fingers]
            )
        self.tab.wait_for_timeout(rest_ms)
        self._touch("touchEnd", [])

    def _touch(self, kind: str, points: list[Point]) -> None:
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self._cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
