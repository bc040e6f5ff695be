"""Answers that are read from the page."""

import operator
import re

from ..screen import Screen, label
from .common import answer, grab, numbers, solves, submit, words

OPERATORS = {"+": operator.add, "-": operator.sub, "x": operator.mul, "*": operator.mul}


@solves("copy-paste copy-paste-2")
def copy(goal: str, screen: Screen) -> None:
    sources = [node for node in screen.all("textbox") if node.value]
    screen.fill(screen.one("textbox", "answer"), sources[(numbers(goal) or [1])[0] - 1].value)
    submit(screen)


@solves("scroll-text")
def last_word(goal: str, screen: Screen) -> None:
    answer(screen, re.findall(r"\w+", screen.one("textbox").value)[-1])


@solves("find-word")
def nth_word(goal: str, screen: Screen) -> None:
    answer(screen, re.findall(r"\w+", words(screen.nodes()))[numbers(goal)[0] - 1])


@solves("text-transform")
def warped_text(goal: str, screen: Screen) -> None:
    answer(screen, words(screen.nodes()).replace(" ", ""))


@solves("read-table read-table-2")
def table(goal: str, screen: Screen) -> None:
    nodes = screen.nodes()
    cells = [node.name for node in nodes if node.role == "cell"]
    values = dict(zip(cells[::2], cells[1::2], strict=True))
    keys = re.findall(r"value of (.*) into", goal) or [node.name[:-1] for node in nodes if node.name.endswith(":")]
    for field, key in zip(screen.all("textbox"), keys, strict=True):
        screen.fill(field, values[key])
    submit(screen)


@solves("simple-arithmetic")
def arithmetic(goal: str, screen: Screen) -> None:
    left, sign, right, _ = words(screen.nodes()).split()
    answer(screen, OPERATORS[sign](int(left), int(right)))


@solves("simple-algebra")
def algebra(goal: str, screen: Screen) -> None:
    left, sign, right, _, total, *_ = words(screen.nodes()).split()
    for x in range(-200, 200):
        if OPERATORS[sign](*(x if term == "x" else int(term) for term in (left, right))) == int(total):
            answer(screen, x)


@solves("visual-addition")
def blocks(goal: str, screen: Screen) -> None:
    boxes = [node.bounds for node in screen.nodes("full") if not node.children and not node.ref]
    answer(screen, sum(1 for box in boxes if box and box.width == box.height > 0))


@solves("buy-ticket")
def ticket(goal: str, screen: Screen) -> None:
    nodes = screen.nodes()
    buttons = [node for node in nodes if node.role == "button" and "$" in node.name]
    durations = [(int(hours), int(minutes)) for hours, minutes in re.findall(r"(\d+)h (\d+)m", words(nodes))]
    costs = durations if "duration" in goal else [(numbers(button.name)[0], 0) for button in buttons]
    screen.click(buttons[costs.index(min(costs) if re.search("cheapest|shortest", goal) else max(costs))])


@solves("phone-book")
def contact(goal: str, screen: Screen) -> None:
    while not any(node.name == grab(r"Find (.*) in the", goal) for node in screen.nodes()):
        screen.click(screen.one("link", ">"))
    nodes = screen.nodes()
    caption = grab(r"their (\w+)", goal).capitalize() + ":"
    screen.click(nodes[[label(node) for node in nodes].index(caption) + 1])
