from differential.harness.task import Task


class SlidingItem(Task):
    screen = "sliding"
    ends = ["Rice", "Salt"]
    says = ("Beans",)

    def by_hand(self, hand):
        hand.swipe("ion-item >> nth=1", dx=-120)
        hand.tap("ion-item-option >> nth=1")

    def by_axbridge(self, agent):
        agent.swipe(agent.scroll_to(text="Beans"), dx=-120)
        agent.click(agent.find("button", "DELETE"))


class Reorder(Task):
    screen = "reorder"
    ends = ["Beans", "Salt", "Rice"]

    def by_hand(self, hand):
        hand.drag("ion-reorder >> nth=0", "ion-reorder >> nth=2")

    def by_axbridge(self, agent):
        handles = agent.snapshot().find_all(hint="reorder")
        agent.drag(handles[0], handles[2])


class PullToRefresh(Task):
    screen = "refresh"
    ends = ["New message", "Old message"]
    says = ("New message",)

    def by_hand(self, hand):
        hand.drag("text=Old message", dy=300)

    def by_axbridge(self, agent):
        agent.swipe(dy=300)


class InfiniteScroll(Task):
    screen = "feed"
    ends = 50
    says = ("Post 26",)

    def by_hand(self, hand):
        hand.drag((195, 800), dy=-600)

    def by_axbridge(self, agent):
        agent.scroll(dy=600)


class SwipeASheetAway(Task):
    screen = "sheet"
    ends = "closed by gesture"

    def by_hand(self, hand):
        hand.tap("ion-button")
        hand.wait_until("state() == 'open'")
        hand.drag("h2", dy=350)

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "FILTERS"))
        agent.swipe(agent.scroll_to(text="Filter by price"), dy=350)


class ToastAfterARequest(Task):
    screen = "toast"
    ends = True
    says = ("Card declined",)

    def by_hand(self, hand):
        hand.tap("ion-button")

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "PAY"))
