from differential.harness.task import Task


class Code(Task):
    screen = "code"
    ends = {"value": "493817", "tried": None}

    def by_hand(self, hand):
        hand.type("input", "493817")

    def by_axbridge(self, agent):
        agent.fill(agent.find("textbox", "Code"), "493817")


class CodeThatSubmitsItself(Task):
    screen = "submitting"
    ends = {"value": "", "tried": "493817"}
    says = ("That code has expired",)

    def by_hand(self, hand):
        hand.type("input", "493817")

    def by_axbridge(self, agent):
        agent.fill(agent.find("textbox", "Code"), "493817")


class CodeWithALetter(Task):
    screen = "code"
    ends = {"value": "49817", "tried": None}
    error = "mismatch"

    def by_hand(self, hand):
        hand.type("input", "49x817")

    def by_axbridge(self, agent):
        agent.fill(agent.find("textbox", "Code"), "49x817")
