from differential.harness.task import Task


class LowEnd(Task):
    screen = "price"
    ends = [40, 80]
    says = ("40",)

    def by_hand(self, hand):
        hand.drag("role=slider >> nth=0", dx=62)

    def by_axbridge(self, agent):
        agent.fill(agent.find("slider", "Lowest price"), 40)


class Upright(Task):
    screen = "upright"
    ends = 70
    says = ("70",)

    def by_hand(self, hand):
        hand.drag("role=slider", dy=-150)

    def by_axbridge(self, agent):
        agent.fill(agent.find("slider", "Heat"), 70)


class WithoutKeys(Task):
    screen = "keyless"
    ends = 70
    says = ("70",)

    def by_hand(self, hand):
        hand.drag("role=slider", dx=155)

    def by_axbridge(self, agent):
        agent.fill(agent.find("slider", "Volume"), 70)


class UnevenSteps(Task):
    screen = "uneven"
    ends = 50
    says = ("50",)

    def by_hand(self, hand):
        hand.drag("role=slider", dx=232)

    def by_axbridge(self, agent):
        agent.fill(agent.find("slider", "Distance"), 50)
