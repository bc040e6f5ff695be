from differential.harness.task import Task


class Phone(Task):
    screen = "phone"
    ends = "4155550123"
    says = ("+1 (415) 555-0123",)

    def by_hand(self, hand):
        hand.type("input", "4155550123")

    def by_axbridge(self, agent):
        agent.fill(agent.find("textbox", "Phone"), "4155550123")


class AnotherPhone(Task):
    screen = "oldPhone"
    ends = "4155550123"
    says = ("(415) 555-0123",)

    def by_hand(self, hand):
        hand.tap("input")
        hand.keyboard.press("Control+a")
        hand.keyboard.type("415-555-0123")

    def by_axbridge(self, agent):
        agent.fill(agent.find("textbox", "Phone"), "415-555-0123")


class RestOfAPhone(Task):
    screen = "halfPhone"
    ends = "4155550123"
    says = ("(415) 555-0123",)

    def by_hand(self, hand):
        hand.type("input", "5550123")

    def by_axbridge(self, agent):
        agent.type(agent.find("textbox", "Phone"), "5550123")


class Card(Task):
    screen = "card"
    ends = "4242424242424242"

    def by_hand(self, hand):
        hand.type("input", "4242424242424242")

    def by_axbridge(self, agent):
        agent.fill(agent.find("textbox", "Card number"), "4242424242424242")


class Amount(Task):
    screen = "amount"
    ends = "1234.5"
    says = ("1,234.5",)

    def by_hand(self, hand):
        hand.type("input", "1234.5")

    def by_axbridge(self, agent):
        agent.fill(agent.find("textbox", "Amount"), "1234.5")


class AmountPastItsLimit(Task):
    screen = "amount"
    ends = "12345"
    error = "mismatch"

    def by_hand(self, hand):
        hand.type("input", "123456")

    def by_axbridge(self, agent):
        agent.fill(agent.find("textbox", "Amount"), "123456")


class Date(Task):
    screen = "date"
    ends = "24.12.1990"
    says = ("24.12.1990",)

    def by_hand(self, hand):
        hand.type("input", "24121990")

    def by_axbridge(self, agent):
        agent.fill(agent.find("textbox", "Birthday"), "24121990")
