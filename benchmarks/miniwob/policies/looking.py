"""Colours, shapes and icons, which a snapshot gives on request."""

import re

from PIL import ImageColor

from axbridge import Node

from ..screen import Screen, label
from .common import bounds, grab, quoted, solves, submit

# Halfway between the two sizes of a figure, in pixels.
LARGE_FROM = 15


def rgb(colour: str | None) -> tuple[int, ...]:
    """Of a colour's name or code."""
    return ImageColor.getrgb(colour) if colour else ()


def swatches(screen: Screen) -> list[Node]:
    return [node for node in screen.looks() if node.interactive and node.role == "generic" and node.background]


@solves("click-color")
def swatch(goal: str, screen: Screen) -> None:
    wanted = rgb(grab(r"the (\w+) colored", goal))
    screen.click([node for node in swatches(screen) if rgb(node.background) == wanted][-1])


@solves("click-shades")
def shades(goal: str, screen: Screen) -> None:
    channel = ["red", "green", "blue"].index(grab(r"shades of (\w+)", goal))
    for node in swatches(screen):
        if rgb(node.background)[channel] == max(rgb(node.background)):
            screen.click(node)
    submit(screen)


def words_for(figure: Node) -> set[str]:
    """Each word that a goal may use for a figure, but its colour."""
    size = "large" if bounds(figure).height > LARGE_FROM else "small"
    if figure.shape:
        return {"item", size, "shape", figure.shape}
    return {"item", size, "digit" if label(figure).isdigit() else "letter", label(figure)}


def fits(figure: Node, description: str) -> bool:
    return all(
        rgb(word) == rgb(figure.color) if word in ImageColor.colormap else word in words_for(figure)
        for word in description.split()
    )


def figures(screen: Screen, description: str) -> list[Node]:
    return [node for node in screen.looks() if node.color and node.role == "generic" and fits(node, description)]


@solves("click-shape")
def figure(goal: str, screen: Screen) -> None:
    screen.click(figures(screen, goal.removeprefix("Click on a "))[0])


@solves("count-shape")
def count(goal: str, screen: Screen) -> None:
    screen.click(screen.one("button", str(len(figures(screen, grab(r"How many (.*)s are there", goal))))))


@solves("click-menu-2")
def menu_icon(goal: str, screen: Screen) -> None:
    button, *name = quoted(goal)
    wanted = name[0] if name else next(node.hint for node in screen.looks() if node.hint)
    screen.click(screen.one("button", button))

    def matches() -> list[Node]:
        items = [node for node in screen.looks() if node.role == "menuitem" and not node.state.get("haspopup")]
        return [item for item in items if wanted in map(label, item.walk())]

    if not matches():
        screen.hover(next(node for node in screen.all("menuitem") if node.state.get("haspopup")))
    screen.click(screen.until(matches)[0])


@solves("use-colorwheel use-colorwheel-2")
def picker(goal: str, screen: Screen) -> None:
    if re.search("following color", goal):
        wanted = next(node.background for node in screen.looks() if node.background and not node.children)
    else:
        wanted = goal.split()[1]
    screen.fill(screen.one("textbox"), bytes(rgb(wanted)).hex().upper())
    screen.click_at(2, 2)  # The picker lies over the button until a tap lands elsewhere.
    submit(screen)
