from differential.harness.task import Task


class Slider(Task):
    screen = "slider"
    ends = 70
    says = ("70",)

    def by_hand(self, hand):
        hand.drag("role=slider", hand.point(".van-slider", x=0.7))

    def by_axbridge(self, agent):
        agent.fill(agent.find("slider"), 70)


class Range(Task):
    screen = "range"
    ends = [20, 90]
    says = ("90",)

    def by_hand(self, hand):
        hand.drag("role=slider >> nth=1", hand.point(".van-slider", x=0.9))

    def by_axbridge(self, agent):
        agent.fill(agent.snapshot().find_all("slider")[1], 90)


class Rating(Task):
    screen = "rate"
    ends = 4

    def by_hand(self, hand):
        hand.tap("role=radio >> nth=3")

    def by_axbridge(self, agent):
        agent.check(agent.snapshot().find_all("radio")[3])


class StepperPastItsLimit(Task):
    screen = "stepper"
    ends = 8
    says = ("8",)

    def by_hand(self, hand):
        hand.tap("input")
        hand.keyboard.press("Control+a")
        hand.keyboard.type("12")
        hand.tap((195, 500))

    def by_axbridge(self, agent):
        agent.fill(agent.find("spinbutton"), 12)
        agent.click_at(195, 500)


class NumberKeyboard(Task):
    screen = "keypad"
    ends = "4.5"
    says = ("4.5",)
    falls_short = {"webkit": "none_observed"}

    def by_hand(self, hand):
        hand.tap("input")
        for key in "4.5":
            hand.tap(f"role=button[name='{key}']")

    def by_axbridge(self, agent):
        agent.click(agent.find("textbox", "Amount"))
        for key in "4.5":
            agent.click(agent.find("button", key))


class CalendarRange(Task):
    screen = "calendar"
    ends = [12, 15]
    says = ("12 to 15",)

    def by_hand(self, hand):
        hand.tap("text=Stay")
        hand.tap("role=gridcell[name='12']")
        hand.tap("role=gridcell[name='15']")
        hand.tap("text=Confirm")

    def by_axbridge(self, agent):
        agent.click(agent.holder("Stay"))
        agent.click(agent.find("gridcell", "12"))
        agent.click(agent.find("gridcell", "15"))
        agent.click(agent.find("button", "Confirm"))


class SheetThenToast(Task):
    screen = "sheet"
    ends = "Archive"
    says = ("Archive failed",)

    def by_hand(self, hand):
        hand.tap("text=More")
        hand.tap("text=Archive")

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "More"))
        agent.click(agent.find("button", "Archive"))


class SwitchThatRollsBack(Task):
    screen = "switch"
    ends = {"on": False, "asked": True}
    error = "no_effect"

    def by_hand(self, hand):
        hand.tap("role=switch")

    def by_axbridge(self, agent):
        agent.check(agent.find("switch", "Backups"))
