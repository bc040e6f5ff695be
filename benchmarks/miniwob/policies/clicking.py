"""Buttons, links, tabs, menus and choices."""

import re

from ..screen import Screen, label
from .common import centre, grab, numbers, quoted, solves, submit, words


@solves("click-button unicode-test click-dialog-2")
def named_button(goal: str, screen: Screen) -> None:
    name = quoted(goal)[0]
    screen.click(screen.one("button", "Close" if name == "x" else name))


@solves("click-test click-dialog")
def only_button(goal: str, screen: Screen) -> None:
    screen.click(screen.one("button"))


@solves("click-test-2 click-test-transfer click-button-sequence")
def buttons_in_turn(goal: str, screen: Screen) -> None:
    for name in re.findall(r"button ([A-Z]+)", goal):
        screen.click(screen.one("button", name))


@solves("click-link")
def link(goal: str, screen: Screen) -> None:
    screen.click(screen.one(name=quoted(goal)[0]))


@solves("click-checkboxes click-checkboxes-large click-checkboxes-transfer click-option")
def choices(goal: str, screen: Screen) -> None:
    wanted = grab(r"Select (.*) and click", goal).split(", ")
    for node in screen.all():
        if node.role in ("checkbox", "radio") and node.name in wanted:
            screen.check(node)
    submit(screen)


@solves("choose-list click-scroll-list")
def options(goal: str, screen: Screen) -> None:
    screen.select(screen.one(), *grab(r"Select (.*) from the", goal).split(", "))
    submit(screen)


@solves("click-tab")
def tab(goal: str, screen: Screen) -> None:
    screen.click(screen.one("link", grab(r"Tab #\d+", goal)))


@solves(
    "click-tab-2 click-tab-2-easy click-tab-2-medium click-tab-2-hard click-collapsible-2 click-collapsible-2-nodelay"
)
def link_behind_a_tab(goal: str, screen: Screen) -> None:
    tabs = screen.all("tab")
    while not (links := screen.all("generic", quoted(goal)[0])):
        screen.click([node for node in tabs.pop(0).walk() if node.ref][-1])
        if "Expand" in goal:
            screen.rest()
    screen.click(links[0])


@solves("click-collapsible click-collapsible-nodelay")
def section(goal: str, screen: Screen) -> None:
    screen.click(screen.one("tab"))
    screen.rest()
    submit(screen)


@solves("click-menu")
def menu_path(goal: str, screen: Screen) -> None:
    *parents, leaf = goal.removeprefix("Select ").split(">")
    for name in parents:
        screen.hover(screen.one("menuitem", name))
    screen.click(screen.one("menuitem", leaf))


@solves("click-widget")
def widget(goal: str, screen: Screen) -> None:
    kind = quoted(goal)[0]
    role, tag = {"text": ("textbox", "input"), "textarea": ("textbox", kind)}.get(kind, (kind, None))
    screen.click(next(node for node in screen.all(role) if tag in (None, node.tag)))


@solves("focus-text focus-text-2")
def focus(goal: str, screen: Screen) -> None:
    screen.click(screen.all("textbox")[(numbers(goal) or [1])[0] - 1])


@solves("navigate-tree")
def file_tree(goal: str, screen: Screen) -> None:
    opened = set()
    while not (found := screen.all(name=quoted(goal)[0])):
        folder = next(node for node in screen.all() if "hitarea" in label(node) and node.ref not in opened)
        opened.add(folder.ref)
        screen.click(folder)
    screen.click(found[-1])


@solves("ascending-numbers")
def ascending(goal: str, screen: Screen) -> None:
    for x, y in [centre(node) for node in sorted(screen.all(), key=label)]:  # The first click hides the numbers.
        screen.click_at(x, y)


@solves("grid-coordinate")
def grid_point(goal: str, screen: Screen) -> None:
    x, y = numbers(goal)
    points = sorted(centre(node) for node in screen.nodes("full") if node.tag == "circle")
    screen.click_at(*points[(x + 2) * 5 + 2 - y])


@solves("identify-shape")
def identify(goal: str, screen: Screen) -> None:
    figure = screen.one("generic")
    shapes = {"rect": "Rectangle", "circle": "Circle", "polygon": "Triangle"}
    name = shapes.get(figure.tag or "", "Number" if label(figure).isdigit() else "Letter")
    screen.click(screen.one("button", name))


@solves("find-greatest")
def greatest(goal: str, screen: Screen) -> None:
    def turn(index: int) -> int:
        screen.click(screen.all("generic")[index])
        return numbers(label(screen.all("generic")[index]))[0]

    turn(max(range(3), key=turn))
    submit(screen)


@solves("generate-number")
def generate(goal: str, screen: Screen) -> None:
    def fits(number: int) -> bool:
        if "than" in goal:
            return number < numbers(goal)[0] if "less" in goal else number > numbers(goal)[0]
        return number % 2 == ("odd" in goal)

    while not any(map(fits, numbers(words(screen.nodes())))):
        screen.click(screen.one("button", "Generate"))
    submit(screen)


@solves("odd-or-even")
def parity(goal: str, screen: Screen) -> None:
    nodes = screen.nodes()
    for index, node in enumerate(nodes):
        if node.role == "text":
            screen.click(nodes[index - 1 if int(node.name) % 2 else index + 1])
    submit(screen)
