"""Date pickers, sliders and other scripted controls."""

import math
import re
from datetime import datetime

from axbridge import Node

from ..screen import Screen, label
from .common import centre, grab, numbers, quoted, solves, submit, words
from .looking import rgb, swatches
from .reading import ticket


def pick_date(goal: str, screen: Screen) -> None:
    wanted = datetime.strptime(grab(r"\d+/\d+/\d+", goal), "%m/%d/%Y")
    screen.click(screen.one("textbox", "datepicker"))
    screen.rest()
    shown = datetime.strptime(" ".join(grab(r"[A-Z][a-z]+\s+\d{4}", words(screen.nodes())).split()), "%B %Y")
    months = (wanted.year - shown.year) * 12 + wanted.month - shown.month
    for _ in range(abs(months)):
        screen.click(screen.one(name="Next" if months > 0 else "Prev"))
    screen.click(screen.one("link", str(wanted.day)))
    screen.until(lambda: not screen.all("link"))


@solves("choose-date choose-date-easy choose-date-medium choose-date-nodelay")
def date(goal: str, screen: Screen) -> None:
    pick_date(goal, screen)
    submit(screen)


def complete(screen: Screen, field: Node, typed: str, pattern: str) -> None:
    screen.fill(field, typed)
    offers = screen.until(lambda: [n for n in screen.all() if n.role != "textbox" and re.search(pattern, label(n))])
    screen.click(offers[0])


@solves("use-autocomplete use-autocomplete-nodelay")
def autocomplete(goal: str, screen: Screen) -> None:
    start, end, *_ = [*quoted(goal), ""]
    complete(screen, screen.one("textbox"), start, f"^(?={re.escape(start)}).*{re.escape(end)}$")
    submit(screen)


@solves("book-flight book-flight-nodelay")
def flight(goal: str, screen: Screen) -> None:
    places = re.findall(r"from: (.*) to: (.*) on ", goal)[0]
    for field, place in zip(screen.all("textbox"), places, strict=False):
        complete(screen, field, place, re.escape(f"({place})" if place.isupper() else place))
    pick_date(goal, screen)
    screen.click(screen.one("button", "Search"))
    ticket("shortest duration" if "shortest" in goal else "cheapest", screen)


def step(screen: Screen, node: Node | None, count: int) -> None:
    for _ in range(abs(count)):
        screen.press(node, "ArrowUp" if count > 0 else "ArrowDown")


def slide(screen: Screen, values: list[int]) -> None:
    tracks = [node for node in screen.all("generic") if not node.focusable]
    for index, (track, value) in enumerate(zip(tracks, values, strict=True)):
        screen.click(track)
        step(screen, None, value - numbers(words(screen.nodes()))[index])


@solves("use-slider use-slider-2")
def sliders(goal: str, screen: Screen) -> None:
    slide(screen, numbers(goal))
    submit(screen)


@solves("form-sequence")
def slider_and_checkbox(goal: str, screen: Screen) -> None:
    value, box = numbers(goal)
    slide(screen, [value])
    screen.check(screen.all("checkbox")[box - 1])
    submit(screen)


@solves("form-sequence-3")
def dropdown(goal: str, screen: Screen) -> None:
    screen.click(screen.one(name="▾"))
    screen.click(screen.one(name=grab(r"Choose (.*) from", goal)))
    screen.click(screen.one("button", quoted(goal)[0]))


@solves("use-spinner")
def spinner(goal: str, screen: Screen) -> None:
    step(screen, screen.one("spinbutton"), numbers(goal)[0])
    submit(screen)


@solves("click-pie click-pie-nodelay")
def pie(goal: str, screen: Screen) -> None:
    screen.rest()
    screen.click(screen.one(name="+"))
    screen.rest()
    item = next(node for node in screen.nodes("full") if node.bounds and words(node.children) == quoted(goal)[0])
    screen.click_at(*centre(item))


@solves("text-editor")
def editor(goal: str, screen: Screen) -> None:
    field = screen.one("textbox")
    screen.click(field)
    if "everything" in goal:
        screen.press(field, "Control+a")
    else:
        word = grab(r"give the text (\S+)", goal)
        before = field.value.split().index(word)
        keys = ["Control+a", "ArrowLeft"] + ["ArrowRight"] * sum(len(each) + 1 for each in field.value.split()[:before])
        for key in keys + ["Shift+ArrowRight"] * len(word):
            screen.press(field, key)
    if colours := re.findall(r"the color (\w+)", goal):
        screen.click(screen.one(name="picker label"))
        screen.click(min(swatches(screen), key=lambda node: math.dist(rgb(node.background), rgb(colours[0]))))
    else:
        screen.click(next(node for node in screen.all("button") if grab(r"style (\w+)", goal).startswith(label(node))))
    submit(screen)
