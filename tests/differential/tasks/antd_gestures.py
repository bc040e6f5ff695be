import re

from differential.harness.task import Task


class Carousel(Task):
    screen = "carousel"
    ends = 1
    says = ("Summer sale",)

    def by_hand(self, hand):
        hand.swipe(hand.point(".adm-swiper", x=0.85), dx=-260)

    def by_axbridge(self, agent):
        agent.swipe(agent.holder("Spring sale"), dx=-260)


class Wheel(Task):
    screen = "wheel"
    ends = ["Thursday"]
    says = ("Thursday",)

    def by_hand(self, hand):
        hand.drag(".adm-picker-view-column", dy=-102)

    def by_axbridge(self, agent):
        agent.drag(agent.find("button", re.compile("Monday")), dy=-102)


class WheelInASheet(Task):
    screen = "picker"
    ends = ["Wednesday"]
    says = ("Arrives on Wednesday",)

    def by_hand(self, hand):
        hand.tap("button")
        hand.tap(hand.point("text='Wednesday'"))
        hand.tap("text=Confirm")

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "Delivery day"))
        # The wheel's rows are aria-hidden. In their place it has a button for the next row.
        agent.click(agent.find("button", re.compile("Tuesday")))
        agent.click(agent.find("button", re.compile("Wednesday")))
        agent.click(agent.find("button", "Confirm"))


class SwipeCell(Task):
    screen = "cells"
    ends = ["Rice", "Salt"]
    says = ("Beans",)

    def by_hand(self, hand):
        hand.swipe("text=Beans", dx=-150)
        hand.tap("button >> nth=1")

    def by_axbridge(self, agent):
        agent.swipe(agent.holder("Beans"), dx=-150)
        agent.click(agent.beside("Beans", "button"))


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
    says = ("Post 31",)

    def by_hand(self, hand):
        hand.drag((195, 800), dy=-700)

    def by_axbridge(self, agent):
        agent.scroll(dy=700)


class FarDownAFeed(Task):
    screen = "feed"
    ends = 70
    effect = "found"

    def by_hand(self, hand):
        hand.drag_until("text=Post 55", (195, 800), dy=-700)

    def by_axbridge(self, agent):
        agent.scroll_to(text="Post 55")


class Slider(Task):
    screen = "slider"
    ends = 70
    says = ("70",)

    def by_hand(self, hand):
        hand.drag("role=slider", hand.point(".adm-slider-track", x=0.7))

    def by_axbridge(self, agent):
        agent.fill(agent.find("slider", "Volume"), 70)


class FloatingPanel(Task):
    screen = "panel"
    ends = "raised"
    says = ("px up",)

    def by_hand(self, hand):
        hand.drag(".adm-floating-panel-header", dy=-380)

    def by_axbridge(self, agent):
        agent.drag(agent.find(hint="floating panel header"), dy=-380)
