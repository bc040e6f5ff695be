from differential.harness.task import Task


class Single(Task):
    screen = "single"
    ends = "Rome"
    says = ("Rome",)

    def by_hand(self, hand):
        hand.tap(".choices")
        hand.tap("role=option[name='Rome']")

    def by_axbridge(self, agent):
        agent.select(agent.snapshot().find_all("combobox", "City")[0], "Rome")


class SingleByItsHiddenSelect(Task):
    screen = "single"
    ends = "Bern"
    says = ("Bern",)

    def by_hand(self, hand):
        hand.tap(".choices")
        hand.tap("role=option[name='Bern']")

    def by_axbridge(self, agent):
        agent.select(agent.snapshot().find_all("combobox", "City")[-1], "Bern")


class Multiple(Task):
    screen = "multiple"
    ends = ["Cairo", "Oslo"]
    says = ("Cairo", "Oslo")

    def by_hand(self, hand):
        hand.tap(".choices")
        hand.tap("role=option[name='Cairo']")
        hand.tap("role=option[name='Oslo']")

    def by_axbridge(self, agent):
        agent.select(agent.snapshot().find_all("combobox", "City")[0], ["Cairo", "Oslo"])


class OptionsFromAServer(Task):
    screen = "remote"
    ends = "Quito"
    says = ("Quito",)

    def by_hand(self, hand):
        hand.tap(".choices")
        hand.type("input", "Quito")
        hand.tap("role=option[name='Quito']")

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
