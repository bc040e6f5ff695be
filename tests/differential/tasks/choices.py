from differential.harness.task import Task


class Single(Task):
    screen = "single"
    ends = "Rome"
    says = ("Rome",)

    def by_hand(self, hand):
        hand.tap(".choices")
        hand.tap(".choices__item--choice >> text=Rome")

    def by_axbridge(self, agent):
        agent.select(agent.snapshot().find_all("combobox", "City")[0], "Rome")


class SingleByItsHiddenSelect(Task):
    screen = "single"
    ends = "Bern"
    says = ("Bern",)

    def by_hand(self, hand):
        hand.tap(".choices")
        hand.tap(".choices__item--choice >> text=Bern")

    def by_axbridge(self, agent):
        agent.select(agent.snapshot().find_all("combobox", "City")[-1], "Bern")


class Multiple(Task):
    screen = "multiple"
    ends = ["Cairo", "Oslo"]
    says = ("Cairo", "Oslo")

    def by_hand(self, hand):
        hand.tap(".choices")
        hand.tap(".choices__item--choice >> text=Cairo")
        hand.tap(".choices__item--choice >> text=Oslo")

    def by_axbridge(self, agent):
        agent.select(agent.snapshot().find_all("combobox", "City")[0], ["Cairo", "Oslo"])


class OptionsFromAServer(Task):
    screen = "remote"
    ends = "Quito"
    says = ("Quito",)

    def by_hand(self, hand):
        hand.tap(".choices")
        hand.type("input", "Quito")
        hand.tap(".choices__item--choice >> text=Quito")

    def by_axbridge(self, agent):
        agent.select(agent.snapshot().find_all("combobox", "City")[0], "Quito")


class Tag(Task):
    screen = "tags"
    ends = ["Lima", "Oslo"]
    says = ("Oslo",)

    def by_hand(self, hand):
        hand.type("role=searchbox", "Oslo")
        hand.keyboard.press("Enter")

    def by_axbridge(self, agent):
        agent.fill(agent.find("searchbox"), "Oslo")
        agent.press(None, "Enter")
