from differential.harness.task import Task


class NumberKeyboard(Task):
    screen = "keypad"
    ends = "42"
    says = ("42",)

    def by_hand(self, hand):
        hand.tap(".adm-virtual-input")
        hand.tap(".adm-number-keyboard >> text='4'")
        hand.tap(".adm-number-keyboard >> text='2'")

    def by_axbridge(self, agent):
        agent.click(agent.find("textbox", "Amount"))
        agent.click(agent.find("button", "4"))
        agent.click(agent.find("button", "2"))


class Passcode(Task):
    screen = "passcode"
    ends = "2580"
    says = ("Unlocked",)

    def by_hand(self, hand):
        hand.type(".adm-passcode-input", "2580")

    def by_axbridge(self, agent):
        agent.fill(agent.find("button", "Passcode Input"), "2580")


class Stepper(Task):
    screen = "stepper"
    ends = 3
    says = ('"3"',)

    def by_hand(self, hand):
        hand.tap("[aria-label=increase]")
        hand.tap("[aria-label=increase]")

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "increase"))
        agent.click(agent.find("button", "increase"))


class StepperPastItsLimit(Task):
    """The field shows 9 until it loses the focus."""

    screen = "stepper"
    ends = 5
    says = ("outside the field's range",)

    def by_hand(self, hand):
        hand.tap("input")
        hand.keyboard.press("ControlOrMeta+A")
        hand.keyboard.type("9")

    def by_axbridge(self, agent):
        agent.fill(agent.find("spinbutton"), 9)


class Rate(Task):
    screen = "rate"
    ends = 4
    says = ('"4"', "checked")

    def by_hand(self, hand):
        hand.tap("[role=radio] >> nth=3")

    def by_axbridge(self, agent):
        agent.check(agent.find("radio", "4"))


class SwitchAfterARequest(Task):
    screen = "slowSwitch"
    ends = True
    says = ("checked",)

    def by_hand(self, hand):
        hand.tap("role=switch")

    def by_axbridge(self, agent):
        agent.check(agent.find("switch", "Alerts"))


class Search(Task):
    screen = "search"
    ends = "kettle"
    says = ("3 results for kettle",)

    def by_hand(self, hand):
        hand.type("input", "kettle\n")

    def by_axbridge(self, agent):
        agent.fill(agent.find("searchbox"), "kettle")
        agent.press(None, "Enter")


class Toast(Task):
    screen = "toast"
    ends = 1
    says = ("Address saved",)

    def by_hand(self, hand):
        hand.tap("button")

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "Save"))


class ActionSheet(Task):
    screen = "actions"
    ends = "Move"
    says = ("Done: Move",)

    def by_hand(self, hand):
        hand.tap("button")
        hand.tap("text=Move")

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "More"))
        agent.click(agent.holder("Move"))


class Cascader(Task):
    screen = "cascader"
    ends = ["Peru", "Lima"]
    says = ("Lima",)

    def by_hand(self, hand):
        hand.tap("text=Peru")
        hand.tap("text=Lima")

    def by_axbridge(self, agent):
        agent.click(agent.holder("Peru"))
        agent.click(agent.holder("Lima"))
