from differential.harness.task import Task


class SwitchAfterARequest(Task):
    screen = "slowSwitch"
    ends = True
    says = ("Alerts", "checked")

    def by_hand(self, hand):
        hand.tap("input")

    def by_axbridge(self, agent):
        agent.check(agent.find("switch", "Alerts"))


class SwitchThatRollsBack(Task):
    screen = "rollback"
    ends = {"on": False, "failed": True}
    error = "no_effect"

    def by_hand(self, hand):
        hand.tap("input")

    def by_axbridge(self, agent):
        agent.check(agent.find("switch", "Alerts"))


class DeclinedCheckbox(Task):
    screen = "declined"
    ends = False
    error = "no_effect"

    def by_hand(self, hand):
        hand.tap("input")

    def by_axbridge(self, agent):
        agent.check(agent.find("checkbox", "Gift wrap"))


class Slider(Task):
    screen = "slider"
    ends = 70
    says = ("70",)

    def by_hand(self, hand):
        hand.drag(".MuiSlider-thumb", hand.point(".MuiSlider-rail", x=0.7))

    def by_axbridge(self, agent):
        agent.fill(agent.find("slider", "Volume"), 70)


class DraggedSlider(Task):
    screen = "slider"
    ends = 60
    says = ("60",)

    def by_hand(self, hand):
        hand.drag(".MuiSlider-thumb", dx=124)

    def by_axbridge(self, agent):
        agent.drag(agent.find("slider", "Volume"), dx=124)


class RangeSlider(Task):
    screen = "range"
    ends = [20, 90]
    says = ("Highest price", "90")

    def by_hand(self, hand):
        hand.drag(".MuiSlider-thumb >> nth=1", hand.point(".MuiSlider-rail", x=0.9))

    def by_axbridge(self, agent):
        agent.fill(agent.find("slider", "Highest price"), 90)


class Rating(Task):
    screen = "rating"
    ends = 4
    says = ("4 Stars",)

    def by_hand(self, hand):
        hand.tap("label >> nth=3")

    def by_axbridge(self, agent):
        agent.check(agent.find("radio", "4 Stars"))


class Select(Task):
    screen = "select"
    ends = "M"
    says = ('"M"',)

    def by_hand(self, hand):
        hand.tap("role=combobox")
        hand.tap("[data-value=M]")

    def by_axbridge(self, agent):
        agent.select(agent.find("combobox", "Size"), "M")


class SelectThatDeclines(Task):
    screen = "soldOut"
    ends = "XL"
    error = "no_effect"

    def by_hand(self, hand):
        hand.tap("role=combobox")
        hand.tap("[data-value=L]")

    def by_axbridge(self, agent):
        agent.select(agent.find("combobox", "Size"), "L")


class Autocomplete(Task):
    screen = "autocomplete"
    ends = "Lisbon"
    says = ("Lisbon",)

    def by_hand(self, hand):
        hand.type("input", "Lis")
        hand.tap("role=option[name='Lisbon']")

    def by_axbridge(self, agent):
        agent.fill(agent.find("combobox", "City"), "Lis")
        agent.click(agent.find("option", "Lisbon"))


class AutocompleteFromARequest(Task):
    screen = "search"
    ends = "Oslo"
    says = ("Oslo",)

    def by_hand(self, hand):
        hand.type("input", "Oslo")
        hand.tap("role=option[name='Oslo']")

    def by_axbridge(self, agent):
        agent.select(agent.find("combobox", "City"), "Oslo")


class Tags(Task):
    screen = "tags"
    ends = ["Lima", "Paris"]
    says = ("Lima", "Paris")

    def by_hand(self, hand):
        for city in self.ends:
            hand.type("input", city)
            hand.tap(f"role=option[name='{city}']")

    def by_axbridge(self, agent):
        agent.select(agent.find("combobox", "City"), ["Lima", "Paris"])


class FieldCommittedOnBlur(Task):
    screen = "blur"
    ends = "250"
    says = ("Sent 250",)

    def by_hand(self, hand):
        hand.tap("input")
        hand.keyboard.press("ControlOrMeta+A")
        hand.keyboard.type("250")
        hand.tap("button")

    def by_axbridge(self, agent):
        agent.fill(agent.find("textbox", "Amount"), "250")
        agent.click(agent.find("button", "Send"))


class RejectedForm(Task):
    screen = "required"
    ends = {"sent": False, "rejected": True}
    says = ("Email", "invalid")

    def by_hand(self, hand):
        hand.tap("button")

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "Sign up"))
