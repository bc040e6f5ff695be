"""Lists of mails, posts, results and dishes."""

import re

from axbridge import Node

from ..screen import Screen, label
from .common import grab, numbers, quoted, solves, submit


def icon(screen: Screen, word: str) -> Node:
    return screen.until(lambda: [node for node in screen.all() if word in label(node).lower().split()[:2]])[0]


@solves(
    "email-inbox email-inbox-delete email-inbox-forward email-inbox-important email-inbox-noscroll email-inbox-reply "
    "email-inbox-star-reply email-inbox-forward-nl email-inbox-forward-nl-turk email-inbox-nl-turk"
)
def mail(goal: str, screen: Screen) -> None:
    request = re.sub(r'".*"', "", goal)
    threads = {label(node).split()[0]: node for node in reversed(screen.all("generic")) if label(node)}
    names = [word for word in re.findall(r"[A-Z][\w-]+", request) if word in threads]
    recipients = re.findall(r"\b(?:to|[Ss]end|[Gg]ive|with) ([A-Z][\w-]+)\b(?!'s)", request)
    senders = re.findall(r"(?:from|by) ([A-Z][\w-]+)", request) + re.findall(r"([A-Z][\w-]+)'s", request)
    sender = next(name for name in senders + [n for n in names if n not in recipients] + names if name in threads)
    screen.click(threads[sender])
    if quoted(goal):
        screen.click(screen.one(name="Reply"))
        screen.fill(screen.one("textbox"), quoted(goal)[0])
    elif re.search(r"(?i)\b(delet|trash|remov|rid|erase)", request):
        screen.click(icon(screen, "trash"))
    elif re.search(r"(?i)\b(important|star|mark|flag)", request):
        screen.click(icon(screen, "star"))
    else:
        others = [name for name in recipients + names + re.findall(r" ([A-Z][\w-]+)", request) if name != sender]
        screen.click(screen.one(name="Forward"))
        screen.fill(screen.one("textbox"), (others or [sender])[0])
    screen.click(icon(screen, "send"))


def post_buttons(screen: Screen, user: str, name: str) -> list[Node]:
    found, author = [], ""
    for node in screen.nodes():
        if node.role == "text" and "@" in node.name:
            author = grab(r"@\S+", node.name)
        elif author == user and node.ref and label(node).lower().startswith(name.lower()):
            found.append(node)
    return found


@solves("social-media")
def post(goal: str, screen: Screen) -> None:
    user, name = grab(r"@[^\s,]+", goal), quoted(goal)[0]
    if not post_buttons(screen, user, name):
        screen.click(post_buttons(screen, user, "more")[0])
    screen.click(post_buttons(screen, user, name)[0])


@solves("social-media-all social-media-some")
def posts(goal: str, screen: Screen) -> None:
    limit = numbers(goal)[0] if numbers(goal) else None
    for button in post_buttons(screen, grab(r"@\S+", goal), quoted(goal)[0])[:limit]:
        screen.click(button)
    submit(screen)


@solves("search-engine")
def search(goal: str, screen: Screen) -> None:
    page, place = divmod(numbers(goal)[0] - 1, 3)
    screen.fill(screen.one("textbox"), quoted(goal)[0])
    screen.click(screen.one("button", "Search"))
    if page:
        screen.click(screen.one("link", str(page + 1)))
    screen.click(screen.all("link")[place])


@solves("order-food")
def food(goal: str, screen: Screen) -> None:
    nodes = screen.nodes()

    def add(name: str) -> None:
        start = [node.name for node in nodes].index(name.strip())
        screen.click(next(node for node in nodes[start:] if label(node) == "+"))

    for name in goal.partition(": ")[2].split(", ") if ":" in goal else goal.split()[-1:] * numbers(goal)[0]:
        add(name)
    screen.click(screen.one("button", "Order!"))
