"""Things to move."""

from axbridge import Node

from ..screen import Screen, label
from .common import centre, numbers, solves, submit

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def move(screen: Screen, node: Node, to: tuple[float, float], beyond: float = 0) -> None:
    """A sortable list swaps two items only once the pointer is `beyond` the other's middle."""
    dx, dy = (end - start for start, end in zip(centre(node), to, strict=True))
    screen.drag(node, dx + beyond * ((dx > 0) - (dx < 0)), dy + beyond * ((dy > 0) - (dy < 0)))


def items(screen: Screen) -> list[Node]:
    return [node for node in screen.all() if node.tag == "li"]


@solves("drag-circle drag-single-shape")
def nudge(goal: str, screen: Screen) -> None:
    dx, dy = DIRECTIONS[goal.split()[3]]
    screen.drag(screen.one("generic"), dx * 30, dy * 30)
    submit(screen)


@solves("drag-box")
def box(goal: str, screen: Screen) -> None:
    move(screen, screen.one(name="s"), centre(screen.one(name="L")))
    submit(screen)


@solves("drag-shapes")
def shapes(goal: str, screen: Screen) -> None:
    tag = {"circles": "circle", "rectangles": "rect", "triangles": "polygon"}[goal.split()[2]]
    rectangles = [node for node in screen.nodes("full") if node.tag == "rect"]
    target = centre(max(rectangles, key=lambda node: node.bounds.width if node.bounds else 0))
    for node in screen.all("generic"):
        if node.tag == tag:
            move(screen, node, target)
    submit(screen)


@solves("drag-items drag-items-grid")
def reorder(goal: str, screen: Screen) -> None:
    nodes = items(screen)
    name, where = goal.removeprefix("Drag ").split(" ", 1)
    start, width = [label(node) for node in nodes].index(name), 3 if len(nodes) == 9 else 1
    if "by one" in where:
        dx, dy = DIRECTIONS[where.split()[0]]
        end = start + dx + dy * width
    elif numbers(where):
        end = numbers(where)[0] - 1
    else:
        row = 0 if "top" in where else len(nodes) // width - 1 if "bottom" in where else 1
        end = row * width + (0 if "left" in where else 2 if "right" in where else width // 2)
    move(screen, nodes[start], centre(nodes[end]), beyond=3)


@solves("drag-sort-numbers")
def sort(goal: str, screen: Screen) -> None:
    for place in range(len(items(screen)) - 1):
        rest = items(screen)[place:]
        lowest = min(rest, key=lambda node: int(label(node)))
        if lowest is not rest[0]:
            move(screen, lowest, centre(rest[0]), beyond=3)
    submit(screen)
