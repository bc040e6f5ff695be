from differential.harness.task import Task


class FarRow(Task):
    screen = "list"
    ends = 42
    says = ("Opened order 42",)

    def by_hand(self, hand):
        hand.drag_until("text=Order 43", (300, 530), dy=-470)
        hand.tap("[aria-posinset='42'] button")

    def by_axbridge(self, agent):
        agent.scroll_to(text="Order 42")
        agent.click(agent.beside("Order 42", "button"))


class FarColumn(Task):
    screen = "strip"
    ends = "Seat 2-14"
    says = ("Booked Seat 2-14",)

    def by_hand(self, hand):
        hand.drag_until("text=Seat 2-15", (370, 100), dx=-350)
        hand.tap("text=Seat 2-14")

    def by_axbridge(self, agent):
        agent.click(agent.scroll_to("button", "Seat 2-14", within=agent.find("grid")))
