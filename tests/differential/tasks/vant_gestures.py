from differential.harness.task import Task


class Carousel(Task):
    screen = "carousel"
    ends = 1
    says = ("Summer sale",)
    never_says = ("Autumn sale",)

    def by_hand(self, hand):
        hand.swipe(hand.point(".van-swipe", x=0.85), dx=-260)

    def by_axbridge(self, agent):
        agent.swipe(agent.holder("Spring sale"), dx=-260)


class SwipeableTabs(Task):
    screen = "tabs"
    ends = 1
    says = ("Shipped",)

    def by_hand(self, hand):
        hand.swipe(hand.point("text=Open orders", x=0.85), dx=-260)

    def by_axbridge(self, agent):
        agent.swipe(dx=-260)


class WheelInASheet(Task):
    screen = "picker"
    ends = "Wednesday"
    says = ("Arrives on Wednesday",)

    def by_hand(self, hand):
        hand.tap("text=Delivery day")
        hand.tap("text=Wednesday")
        hand.wait_until("document.querySelector('.van-picker-column__item--selected').textContent == 'Wednesday'")
        hand.tap("text=Confirm")

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "Delivery day"))
        agent.click(agent.find("button", "Wednesday"))
        agent.click(agent.find("button", "Confirm"))


class TimeWheel(Task):
    screen = "time"
    ends = ["11", "00"]

    def by_hand(self, hand):
        hand.drag(".van-picker-column >> nth=0", dy=-132)

    def by_axbridge(self, agent):
        agent.drag(agent.beside("07", "button"), dy=-132)


class SwipeCell(Task):
    screen = "cells"
    ends = ["Rice", "Salt"]
    says = ("Beans",)

    def by_hand(self, hand):
        hand.swipe("text=Beans", dx=-120)
        hand.tap("button >> nth=1")

    def by_axbridge(self, agent):
        agent.swipe(agent.holder("Beans"), dx=-120)
        agent.click(agent.beside("Beans", "button"))


class PullToRefresh(Task):
    screen = "refresh"
    ends = ["New message", "Old message"]
    says = ("New message",)

    def by_hand(self, hand):
        hand.drag("text=Old message", dy=200)

    def by_axbridge(self, agent):
        agent.swipe(agent.scroll_to(text="Old message"), dy=200)


class FarDownAFeed(Task):
    screen = "feed"
    ends = 60
    effect = "found"

    def by_hand(self, hand):
        hand.drag_until("text=Post 40", (195, 800), dy=-700)

    def by_axbridge(self, agent):
        agent.scroll_to(text="Post 40")


class NextPhoto(Task):
    screen = "preview"
    ends = {"index": 1, "scale": 1}
    says = ("2 / 2",)

    def by_hand(self, hand):
        hand.tap("button")
        hand.swipe(hand.point(".van-image-preview", x=0.85), dx=-260)

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "Photos"))
        agent.swipe(dx=-260)


class DoubleTapAPhoto(Task):
    screen = "preview"
    ends = {"index": 0, "scale": 2}
    says = ("2 times its size",)
    falls_short = {"webkit": "none_observed"}

    def by_hand(self, hand):
        hand.tap("button")
        hand.double_tap(".van-image-preview img >> nth=0")

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "Photos"))
        # With the early script, the slide is on offer too, inside its carousel and with the same hint.
        agent.double_click(agent.snapshot().find_all(hint="van swipe")[-1])
