"""What a task is, and the list of them."""

import importlib
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType

from differential.harness.agent import Agent
from differential.harness.hand import Hand


class Task:
    """One thing that a user does. The tasks in tasks/NAME.py run on the screens of apps/NAME.js or apps/NAME.jsx."""

    screen: str
    ends: object
    """The library's state after either half."""
    effect = "changed"
    """The effect of axbridge's last outcome."""
    error: str | None = None
    """In place of an effect, the code of the error that ends the task, as when the page declines a choice."""
    says: tuple[str, ...] = ()
    """Words that the last outcome's text, or the error's message, must have."""
    never_says: tuple[str, ...] = ()
    falls_short: Mapping[str, str] = MappingProxyType({})
    """For each engine on which axbridge can't do the task, the error code or `none_observed` by which it says so."""

    def by_hand(self, hand: Hand) -> None:
        raise NotImplementedError

    def by_axbridge(self, agent: Agent) -> None:
        raise NotImplementedError

    @property
    def app(self) -> str:
        return type(self).__module__.rpartition(".")[2]

    @property
    def name(self) -> str:
        return f"{self.app}.{type(self).__name__}"


def all_tasks() -> list[Task]:
    """Every subclass of Task in tasks/, except the bases, whose names begin with an underscore."""
    files = sorted((Path(__file__).parent.parent / "tasks").glob("*.py"))
    modules = [importlib.import_module(f"differential.tasks.{file.stem}") for file in files]
    return [
        member()
        for module in modules
        for name, member in vars(module).items()
        if isinstance(member, type) and issubclass(member, Task)
        if member.__module__ == module.__name__ and not name.startswith("_")
    ]
