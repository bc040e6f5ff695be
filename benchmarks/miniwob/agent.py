"""A policy that asks a model for each action."""

import re
from typing import Any

from axbridge import BridgeError, Outcome

from ..model import Model, first_object, untrusted
from .screen import Screen

MAX_STEPS = 10
SYSTEM = """You operate a web page to reach a goal. Controls have refs such as e3. Answer with one JSON object:
{"action": "click", "ref": "e3"}
{"action": "fill", "ref": "e3", "text": "what to type"}
{"action": "select", "ref": "e3", "text": "the option"}
{"action": "press", "ref": "e3", "text": "Enter"}"""


def ask_model(model: Model, goal: str, screen: Screen) -> None:
    history: list[str] = []
    for _ in range(MAX_STEPS):
        past, page = untrusted("\n".join(history) or "none"), untrusted(screen.text())
        step = first_object(model.ask(SYSTEM, f"Your steps so far:\n{past}\nThe page:\n{page}\nGoal: {goal}")) or {}
        try:
            history.append(f"{step}: {_take(step, screen).effect}")
        except (BridgeError, ValueError) as error:
            history.append(f"{step}: failed: {error}")


def _take(step: dict[str, Any], screen: Screen) -> Outcome:
    action, ref, text = (str(step.get(key, "")) for key in ("action", "ref", "text"))
    if not re.fullmatch(r"e\d+", ref):  # The view would take anything else for a selector.
        raise ValueError("give a ref such as e3")
    if action == "click":
        return screen.click(ref)
    if action == "select":
        return screen.select(ref, text)
    if action in ("fill", "press"):
        return screen.fill(ref, text) if action == "fill" else screen.press(ref, text)
    raise ValueError("the action is click, fill, select or press")
