"""Fields to fill from the goal."""

import re
from contextlib import suppress
from datetime import datetime

from axbridge import BridgeError

from ..screen import Screen, label
from .common import answer, grab, numbers, quoted, solves, submit, words


@solves("enter-text enter-text-dynamic enter-text-2")
def text(goal: str, screen: Screen) -> None:
    value = quoted(goal)[0]
    answer(screen, value.lower() if "lower case" in goal else value.upper() if "upper case" in goal else value)


@solves("enter-date")
def date(goal: str, screen: Screen) -> None:
    answer(screen, datetime.strptime(grab(r"[\d/]+", goal), "%m/%d/%Y").date())


@solves("enter-time")
def time(goal: str, screen: Screen) -> None:
    answer(screen, datetime.strptime(grab(r"\d+:\d+ [AP]M", goal), "%I:%M %p").strftime("%H:%M"))


@solves("enter-password login-user")
def login(goal: str, screen: Screen) -> None:
    for field, value in zip(screen.all("textbox"), quoted(goal) * 2, strict=False):
        screen.fill(field, value)
    screen.click(screen.one("button"))


@solves("login-user-popup")
def login_past_a_popup(goal: str, screen: Screen) -> None:
    for field, value in zip(screen.all("textbox"), quoted(goal), strict=True):
        with suppress(BridgeError):  # The popup disables the field as it takes the focus.
            screen.fill(field, value)
        for cancel in screen.all("button", "Cancel"):
            screen.click(cancel)
            screen.fill(field, value)
    screen.click(screen.one("button", "OK"))


@solves("multi-layouts multi-orderings")
def movie_search(goal: str, screen: Screen) -> None:
    genre, director, year = re.findall(r"for (.*) movies directed by (.*) from year (\d+)", goal)[0]
    values = {"Genre": genre, "Director": director, "Year": year, "Date": year}
    nodes = screen.nodes()
    captions = [key for node in nodes if not node.ref and node.role != "row" for key in values if key in node.name]
    for field, key in zip([node for node in nodes if node.role == "textbox"], captions, strict=True):
        screen.fill(field, values[key])
    screen.click(screen.all()[-1])


@solves("form-sequence-2")
def radio_and_field(goal: str, screen: Screen) -> None:
    radio, value, field = numbers(goal)
    screen.check(screen.all("radio")[radio - 1])
    screen.fill(screen.all("textbox")[field - 1], str(value))
    submit(screen)


@solves("sign-agreement")
def agreement(goal: str, screen: Screen) -> None:
    name, button = quoted(goal) or ("", "Cancel")
    if name:
        screen.scroll(screen.one("textbox"), 10_000)
        screen.until(lambda: not screen.one("textbox", "Name").state.get("disabled"))
        screen.fill(screen.one("textbox", "Name"), name)
    screen.click(screen.one("button", button))


@solves("scroll-text-2")
def scroll_to_an_end(goal: str, screen: Screen) -> None:
    screen.scroll(screen.one("textbox"), 10_000 if "bottom" in goal else -10_000)
    submit(screen)


@solves("guess-number")
def guess(goal: str, screen: Screen) -> None:
    low, high = 0, 9
    while low <= high:
        middle = (low + high) // 2
        screen.fill(screen.one("spinbutton"), str(middle))
        submit(screen)
        low, high = (middle + 1, high) if "higher" in words(screen.nodes()) else (low, middle - 1)


@solves("terminal")
def terminal(goal: str, screen: Screen) -> None:
    field = screen.one("textbox")

    def run(command: str) -> None:
        for key in [*command, "Enter"]:
            screen.press(field, key)

    run("ls")
    files = grab(r"\$ ls (.*?) user\$", " ".join(map(label, screen.nodes()))).split()
    extension = goal.partition("extension .")[2]
    run("rm " + next(file for file in files if file.partition(".")[2] == extension))
