"""Plain rows have no refs in a snapshot, so `scroll_to` finds them by their text."""

from differential.harness.task import Task


class Reorder(Task):
    screen = "plain"
    ends = ["Cook", "Shop", "Wash", "Sweep"]

    def by_hand(self, hand):
        hand.drag("text=Wash", "text=Shop")

    def by_axbridge(self, agent):
        agent.drag(agent.scroll_to(text="Wash"), agent.scroll_to(text="Shop"))


class ReorderAfterALongPress(Task):
    screen = "delayed"
    ends = ["Cook", "Shop", "Wash", "Sweep"]

    def by_hand(self, hand):
        hand.drag("text=Wash", "text=Shop", hold_ms=450)

    def by_axbridge(self, agent):
        agent.drag(agent.scroll_to(text="Wash"), agent.scroll_to(text="Shop"))


class ReorderByAHandle(Task):
    screen = "handles"
    ends = ["Cook", "Shop", "Wash", "Sweep"]

    def by_hand(self, hand):
        hand.drag("button >> nth=0", "button >> nth=2")

    def by_axbridge(self, agent):
        agent.drag(agent.find("button", "Move Wash"), agent.find("button", "Move Shop"))


class MoveToAnotherList(Task):
    screen = "board"
    ends = [["Wash"], ["Cook", "Shop"]]
    says = ("Cook",)

    def by_hand(self, hand):
        hand.drag("text=Cook", "text=Shop")

    def by_axbridge(self, agent):
        agent.drag(agent.scroll_to(text="Cook"), agent.scroll_to(text="Shop"))
