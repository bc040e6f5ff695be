from differential.harness.task import Task


class Switch(Task):
    screen = "switch"
    ends = True
    says = ("Alerts", "checked")

    def by_hand(self, hand):
        hand.tap("input")

    def by_axbridge(self, agent):
        agent.check(agent.find(name="Alerts", role="switch"))


class DeclinedCheckbox(Task):
    screen = "declined"
    ends = False
    error = "no_effect"

    def by_hand(self, hand):
        hand.tap("input")

    def by_axbridge(self, agent):
        agent.check(agent.find("checkbox", "Gift wrap"))
