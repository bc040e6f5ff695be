import re

from differential.harness.task import Task


class Calendar(Task):
    screen = "calendar"
    ends = "2024-04-18"
    says = ('"18"', "selected")

    def by_hand(self, hand):
        hand.tap("[aria-label='Next month']")
        hand.wait_until("document.querySelectorAll('[role=rowgroup]').length == 1")
        hand.tap("role=gridcell[name='18']")

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "Next month"))
        agent.click(agent.find("gridcell", "18"))


class YearList(Task):
    screen = "calendar"
    ends = "1987-03-10"
    says = ("1987",)

    def by_hand(self, hand):
        hand.tap("text=March 2024")
        hand.tap("text=1987")

    def by_axbridge(self, agent):
        agent.click(agent.find("button", re.compile("year view")))
        agent.click(agent.find("radio", "1987"))


class DateDialog(Task):
    screen = "dialog"
    ends = "2024-03-22"
    says = ("22",)

    def by_hand(self, hand):
        hand.tap("button")
        hand.tap("role=gridcell[name='22']")
        hand.tap("text=OK")

    def by_axbridge(self, agent):
        agent.click(agent.find("button", re.compile("Choose date")))
        agent.click(agent.find("gridcell", "22"))
        agent.click(agent.find("button", "OK"))


class DateSections(Task):
    screen = "field"
    ends = "1990-07-25"
    says = ("1990",)

    def by_hand(self, hand):
        hand.type("[aria-label=Month]", "07251990")

    def by_axbridge(self, agent):
        for section, text in (("Month", "07"), ("Day", "25"), ("Year", "1990")):
            agent.fill(agent.find("spinbutton", section), text)


class Clock(Task):
    screen = "clock"
    ends = "04:35"
    says = ("35",)

    def by_hand(self, hand):
        hand.tap(hand.point("[aria-label='4 hours']"))
        hand.tap(hand.point("[aria-label='35 minutes']"))

    def by_axbridge(self, agent):
        agent.click(agent.find("option", "4 hours"))
        agent.click(agent.find("option", "35 minutes"))
