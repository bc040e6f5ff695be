"""The register of policies, and what they share."""

import re
from collections.abc import Callable, Iterable

from axbridge import Node
from axbridge.model.generated.messages import Bounds

from ..screen import Policy, Screen

POLICIES: dict[str, Policy] = {}


def solves(tasks: str) -> Callable[[Policy], Policy]:
    def register(policy: Policy) -> Policy:
        POLICIES.update(dict.fromkeys(tasks.split(), policy))
        return policy

    return register


def grab(pattern: str, text: str) -> str:
    return str(re.findall(pattern, text)[0])


def quoted(goal: str) -> list[str]:
    return re.findall(r'"([^"]*)"', goal)


def numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"-?\d+", text)]


def words(nodes: Iterable[Node]) -> str:
    return " ".join(node.name for node in nodes if node.role == "text")


def bounds(node: Node) -> Bounds:
    if node.bounds is None:
        raise LookupError(f"{node} has no bounds")
    return node.bounds


def centre(node: Node) -> tuple[float, float]:
    box = bounds(node)
    return box.x + box.width / 2, box.y + box.height / 2


def submit(screen: Screen) -> None:
    screen.click(screen.one("button", "Submit"))


def answer(screen: Screen, text: object) -> None:
    """Fill the last field and submit."""
    screen.fill(screen.all("textbox")[-1], str(text))
    submit(screen)
