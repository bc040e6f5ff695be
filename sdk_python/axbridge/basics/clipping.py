"""Shorten a text for a reader. A cut text ends in an ellipsis, which counts towards its length."""


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def one_line(text: str, length: int) -> str:
    return shortened(" ".join(text.split()), length)
