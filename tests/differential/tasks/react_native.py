from differential.harness.task import Task


class Press(Task):
    screen = "pressable"
    ends = "press"
    says = ("Last gesture: press",)

    def by_hand(self, hand):
        hand.tap("text=Holiday photo")

    def by_axbridge(self, agent):
        agent.click(agent.holder("Holiday photo"))


class LongPress(Task):
    screen = "pressable"
    ends = "long press"
    says = ("Last gesture: long press",)

    def by_hand(self, hand):
        hand.long_press("text=Holiday photo", 900)

    def by_axbridge(self, agent):
        agent.long_press(agent.holder("Holiday photo"), 900)


class Switch(Task):
    screen = "switch"
    ends = True
    says = ("checked",)

    def by_hand(self, hand):
        hand.tap("input")

    def by_axbridge(self, agent):
        agent.check(agent.find("switch", "Dark mode"))


class AddedText(Task):
    screen = "message"
    ends = "Hello there"
    says = ("You said: Hello there",)

    def by_hand(self, hand):
        hand.type("input", " there\n")

    def by_axbridge(self, agent):
        agent.type(agent.find("textbox", "Message"), " there")
        agent.press(None, "Enter")


class FlatList(Task):
    screen = "list"
    ends = "Contact 45"
    says = ("Calling Contact 45",)

    def by_hand(self, hand):
        hand.drag_until("text=Contact 45", (300, 580), dy=-550)
        hand.tap("text=Contact 45")

    def by_axbridge(self, agent):
        agent.click(agent.scroll_to("button", "Contact 45"))


class SwipedCard(Task):
    screen = "card"
    ends = "liked"
    says = ("Verdict: liked",)

    def by_hand(self, hand):
        hand.swipe("text=Lemon tart", dx=160)

    def by_axbridge(self, agent):
        agent.swipe(agent.scroll_to(text="Lemon tart"), dx=160)
