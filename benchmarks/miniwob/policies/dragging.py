"""Things to move."""

import math
import re
from datetime import datetime

from axbridge import Node

from ..screen import Screen, label
from .common import bounds, centre, grab, numbers, quoted, solves, submit, words
from .looking import fits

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


@solves("drag-shapes drag-shapes-2")
def shapes(goal: str, screen: Screen) -> None:
    drawn = [node for node in screen.looks() if node.shape]
    first, *others = sorted((node for node in drawn if not node.interactive), key=centre)
    for node in drawn:
        if node.interactive:
            for box in [first] if fits(node, grab(r"all (.*)s into", goal)) else others:
                move(screen, node, centre(box))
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


@solves("resize-textarea")
def resize(goal: str, screen: Screen) -> None:
    distance = 15 if "larger" in goal else -15
    grip = [node for node in screen.looks() if "grip" in node.hint][-1]
    screen.drag(grip, *((distance, 0) if "width" in goal else (0, distance)))
    submit(screen)


@solves("draw-line")
def line(goal: str, screen: Screen) -> None:
    dot = next(node for node in screen.looks() if node.shape)
    screen.swipe(dot, *((-70, 0) if "horizontal" in goal else (0, -70)))
    submit(screen)


@solves("drag-cube")
def cube(goal: str, screen: Screen) -> None:
    """Pulls the wanted face towards the middle, until it is the one that differs in colour."""
    for _ in range(12):
        stage, *parts = screen.looks()
        faces = {words(node.children): node for node in parts if node.color and node.children}
        colours = [face.color for face in faces.values()]
        active, wanted = faces[min(faces, key=lambda name: colours.count(faces[name].color))], faces[quoted(goal)[0]]
        if wanted is active:
            break
        points = [complex(*centre(face)) for face in faces.values()]
        way = sum(points) / len(points) - complex(*centre(wanted)) or 1
        pull = 45 * way / abs(way)
        screen.hover(stage)  # The cube would take the pointer's jump to its middle for a pull.
        screen.drag(stage, pull.real, pull.imag)
        screen.rest()
    screen.hover(screen.one("button"))
    submit(screen)


@solves("hot-cold")
def hot_spot(goal: str, screen: Screen) -> None:
    """A finger that slides to a point reads its warmth without tapping it. Each reading rules out other points."""
    rings = {"HOT": (0, 5), "WARM": (5, 10), "COLD": (10, 40), "ICE COLD": (40, math.inf)}
    area = screen.one()
    box, start = bounds(area), centre(area)
    left = [
        (x, y) for x in range(int(box.x), int(box.x + box.width)) for y in range(int(box.y), int(box.y + box.height))
    ]
    while True:
        x, y = probe = left[len(left) // 3]
        screen.drag(area, x - start[0] or 0.1, y - start[1])
        reading = label(screen.all()[-1])
        if reading == "HOT":
            break
        near, far = rings[reading]
        left = [point for point in left if near <= math.dist(point, probe) < far]
    screen.click_at(x, y)


@solves("daily-calendar")
def event(goal: str, screen: Screen) -> None:
    amount, unit = re.findall(r"([\d.]+) (hour|min)", goal)[0]
    length = round(float(amount) * 2 if unit == "hour" else float(amount) / 30)
    start, end = (2 * datetime.strptime(hour, "%I%p").hour for hour in re.findall(r"\d+[AP]M", goal))
    nodes = screen.looks()
    slots = [node for node in nodes if node.hint == "half hour"]
    events = [bounds(node) for node in nodes if node.background and words(node.children).isalpha()]
    free = [not any(0 <= centre(slot)[1] - box.y <= box.height for box in events) for slot in slots]
    first = next(index for index in range(start, end - length + 1) if all(free[index : index + length]))
    screen.scroll(slots[first + length - 1], 0)
    screen.drag(slots[first], 20, (length - 1) * bounds(slots[first]).height)
    screen.fill(screen.one("textbox"), quoted(goal)[0])
    screen.click(screen.one("button", "Create"))
