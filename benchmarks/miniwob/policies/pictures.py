"""What only a screenshot shows: a canvas, or an image."""

import cmath
from statistics import fmean

from PIL import Image

from axbridge import Node

from ..screen import Screen
from .common import bounds, centre, solves, submit


def greys(screen: Screen, tag: str) -> Image.Image:
    """The first such element, in shades of grey."""
    x, y, width, height = bounds(next(node for node in screen.nodes("full") if node.tag == tag))
    return screen.picture().crop((x, y, x + width, y + height)).convert("L")


@solves("count-sides")
def sides(goal: str, screen: Screen) -> None:
    """Round a regular polygon, the distance from the middle rises and falls once for each side."""
    canvas = greys(screen, "canvas")
    points = [complex(*divmod(index, canvas.width)) for index, grey in enumerate(canvas.tobytes()) if grey < 128]
    middle = sum(points) / len(points)
    polar = [cmath.polar(point - middle) for point in points]
    mean = fmean(radius for radius, _ in polar)

    def strength(button: Node) -> float:
        return abs(sum(cmath.rect(radius - mean, int(button.name) * angle) for radius, angle in polar))

    screen.click(max(screen.all("button"), key=strength))


@solves("number-checkboxes")
def pattern(goal: str, screen: Screen) -> None:
    """The example has a white or a grey square for each checkbox, on a dark ground."""
    example, boxes = greys(screen, "img"), screen.all("checkbox")
    columns = len({centre(box)[0] for box in boxes})
    squares = example.crop(example.point(lambda grey: grey > 80).getbbox())
    for box, grey in zip(
        boxes, squares.resize((columns, len(boxes) // columns), Image.Resampling.NEAREST).tobytes(), strict=True
    ):
        if grey > 140:
            screen.check(box)
    submit(screen)
