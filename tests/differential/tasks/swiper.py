from differential.harness.task import Task


class NextSlide(Task):
    screen = "plain"
    ends = 1
    says = ("Oslo",)
    never_says = ("Quito",)

    def by_hand(self, hand):
        hand.swipe(hand.point(".swiper", x=0.85), dx=-260)

    def by_axbridge(self, agent):
        agent.swipe(agent.holder("Lisbon"), dx=-260)


class BackAroundALoop(Task):
    screen = "loop"
    ends = 3
    says = ("Hanoi",)

    def by_hand(self, hand):
        hand.swipe(hand.point(".swiper", x=0.15), dx=260)

    def by_axbridge(self, agent):
        agent.swipe(agent.holder("Lisbon"), dx=260)


class Vertical(Task):
    screen = "vertical"
    ends = 1
    says = ("Oslo",)

    def by_hand(self, hand):
        hand.swipe(hand.point(".swiper", y=0.85), dy=-260)

    def by_axbridge(self, agent):
        agent.swipe(agent.holder("Lisbon"), dy=-260)


class Bullet(Task):
    screen = "bullets"
    ends = 2
    says = ("Quito",)

    def by_hand(self, hand):
        hand.tap(".swiper-pagination-bullet >> nth=2")

    def by_axbridge(self, agent):
        agent.click(agent.find("button", "Go to slide 3"))


class Pinch(Task):
    screen = "zoom"
    ends = 2

    def by_hand(self, hand):
        hand.pinch(".swiper", 2)

    def by_axbridge(self, agent):
        agent.pinch(agent.holder("Lisbon"), 2)


class DoubleTap(Task):
    screen = "zoom"
    ends = 3

    def by_hand(self, hand):
        hand.double_tap(".swiper")

    def by_axbridge(self, agent):
        agent.double_click(agent.holder("Lisbon"))
