from differential.harness.task import Task


class Segment(Task):
    screen = "segment"
    ends = "Missed"

    def by_hand(self, hand):
        hand.tap("ion-segment-button >> nth=1")

    def by_axbridge(self, agent):
        agent.click(agent.find("tab", "MISSED"))


class SelectInAnAlert(Task):
    screen = "alertSelect"
    ends = "L"
    says = ("Size, L",)

    def by_hand(self, hand):
        hand.tap("ion-select")
        hand.tap("role=radio[name='L']")
        hand.tap("text=OK")

    def by_axbridge(self, agent):
        agent.select(agent.find("button", "Size, XL"), "L")


class SelectInASheet(Task):
    screen = "sheetSelect"
    ends = "M"
    says = ("Size, M",)

    def by_hand(self, hand):
        hand.tap("ion-select")
        hand.tap("ion-action-sheet >> text='M'")

    def by_axbridge(self, agent):
        agent.select(agent.find("button", "Size"), "M")


class SelectInAPopover(Task):
    screen = "popoverSelect"
    ends = "S"
    says = ("Size, S",)

    def by_hand(self, hand):
        hand.tap("ion-select")
        hand.tap("ion-radio >> nth=0")

    def by_axbridge(self, agent):
        agent.select(agent.find("button", "Size"), "S")


class SelectSeveral(Task):
    screen = "multipleSelect"
    ends = ["S", "L"]

    def by_hand(self, hand):
        hand.tap("ion-select")
        hand.tap("role=checkbox[name='S']")
        hand.tap("role=checkbox[name='L']")
        hand.tap("text=OK")

    def by_axbridge(self, agent):
        agent.select(agent.find("button", "Sizes"), ["S", "L"])


class Range(Task):
    screen = "range"
    ends = 70
    says = ("70",)

    def by_hand(self, hand):
        hand.drag("role=slider", hand.point(".range-slider", x=0.7))

    def by_axbridge(self, agent):
        agent.fill(agent.find("slider", "Volume"), 70)


class Toggle(Task):
    screen = "toggle"
    ends = True

    def by_hand(self, hand):
        hand.tap("ion-toggle")

    def by_axbridge(self, agent):
        agent.check(agent.find("switch", "Backups"))


class CodeBoxes(Task):
    screen = "code"
    ends = "493817"

    def by_hand(self, hand):
        hand.type("input >> nth=0", "493817")

    def by_axbridge(self, agent):
        agent.fill(agent.find("textbox", "Input 1 of 6"), "493817")


class DayOfNextMonth(Task):
    screen = "calendar"
    ends = "2030-04-17"

    def by_hand(self, hand):
        hand.tap("role=button[name='Next month']")
        hand.wait_until("document.querySelector('ion-datetime').shadowRoot.textContent.includes('April 2030')")
        hand.tap("role=button[name='Wednesday, April 17']")

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "Next month"))
        agent.click(agent.find("button", "Wednesday, April 17"))


class Wheel(Task):
    screen = "wheel"
    ends = "Fish"
    says = ("Fish",)

    def by_hand(self, hand):
        hand.tap(hand.point("text=Fish"))

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "Fish"))
