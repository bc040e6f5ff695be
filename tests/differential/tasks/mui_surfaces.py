from differential.harness.task import Task


class BottomSheet(Task):
    screen = "sheet"
    ends = {"open": False, "way": "Link"}
    says = ("Shared by Link",)

    def by_hand(self, hand):
        hand.tap("button")
        hand.tap("text=Link")

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "Share"))
        agent.click(agent.find("button", "Link"))


class DrawerSwipedShut(Task):
    screen = "drawer"
    ends = False
    falls_short = {"webkit": "none_observed"}

    def by_hand(self, hand):
        hand.swipe(hand.point("text=Drafts", x=0.9), dx=-200)

    def by_axbridge(self, agent):
        agent.swipe(agent.find("button", "Drafts"), dx=-200)


class DeclinedPayment(Task):
    screen = "payment"
    ends = "declined"
    says = ("Your card was declined",)

    def by_hand(self, hand):
        hand.tap("button")

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "Pay"))


class Confirmation(Task):
    screen = "dialog"
    ends = "deleted"
    says = ("No drafts",)

    def by_hand(self, hand):
        hand.tap("button")
        hand.tap("[role=dialog] >> text='Delete'")

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "Delete draft"))
        agent.click(agent.find("button", "Delete"))


class TabOffTheScreen(Task):
    screen = "tabs"
    ends = "Week 6"
    says = ("WEEK 6", "selected")

    def by_hand(self, hand):
        hand.drag("text=Week 4", dx=-280)
        hand.tap(hand.point("text=Week 6"))

    def by_axbridge(self, agent):
        agent.click(agent.find("tab", "Week 6"))


class TooltipByLongPress(Task):
    screen = "tooltip"
    ends = True
    says = ("Includes tax",)

    def by_hand(self, hand):
        hand.long_press("button", 1200)

    def by_axbridge(self, agent):
        agent.long_press(agent.find("button", "Total"), 1200)


class RowsWithIndexKeys(Task):
    """The second button now belongs to Salt, so a second tap on "Beans' button" must delete nothing."""

    screen = "rows"
    ends = ["Rice", "Salt", "Tea"]
    error = "changed"

    def by_hand(self, hand):
        hand.tap("li:has-text('Beans') button")

    def by_axbridge(self, agent):
        button = agent.beside("Beans", "button")
        agent.click(button)
        agent.click(button)
