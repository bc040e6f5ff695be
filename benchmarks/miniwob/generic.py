"""One policy for every task, with no model: the score that matching the goal's words gets."""

import re
from contextlib import suppress

from axbridge import BridgeError, Node

from .screen import Screen, label

ROUNDS = 6
_SENDS = re.compile(r"submit|ok|log ?in|sign in|search|send|done|save|continue", re.IGNORECASE)


def follow_the_words(goal: str, screen: Screen) -> None:
    """Each round fills what is quoted and chooses what is named, and then taps the next control that is named."""
    texts = re.findall(r'"([^"]+)"', goal)
    used: set[str | None] = set()

    def place(name: str) -> int:
        """Where the goal has this name as whole words, or -1."""
        match = re.search(rf"(?<!\w){re.escape(name)}(?!\w)", goal) if name else None
        return match.start() if match else -1

    def enter(node: Node) -> None:
        if node.role in ("checkbox", "radio") and place(node.name) >= 0:
            screen.check(node)
        elif options := [each.name for each in node.walk() if each.role == "option" and place(each.name) >= 0]:
            screen.select(node, *options)
        elif node.role in ("textbox", "searchbox") and not node.value and values:
            screen.fill(node, values.pop(0) if values[1:] else values[0])

    for _ in range(ROUNDS):
        nodes = [node for node in screen.all() if node.ref not in used]
        taps = [node for node in nodes if node.role not in ("checkbox", "radio", "option", "textbox", "searchbox")]
        values = [text for text in texts if text not in map(label, taps)]
        for node in nodes:
            with suppress(BridgeError):
                enter(node)
        used.update(node.ref for node in nodes if node not in taps)
        named = sorted((node for node in taps if place(label(node)) >= 0), key=lambda node: place(label(node)))
        buttons = [node for node in taps if node.role == "button"]
        choices = (
            named
            or [node for node in taps if _SENDS.fullmatch(label(node))]
            or (buttons[:1] if not buttons[1:] else [])
        )
        if not choices:
            return
        used.add(choices[0].ref)
        with suppress(BridgeError):
            screen.click(choices[0])
