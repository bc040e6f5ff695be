# Generated from protocol/ by `make generate`. Do not edit.
"""The weights, lengths and words by which controls are ranked for a goal."""

OWN_WORTH = 1.0
NEAR_WORTH = 0.7
TITLE_WORTH = 0.5
NON_BUTTON_SHARE = 0.7
REACH = 25
MAX_GOAL = 2000
MIN_CHARS = 300
LABEL_LENGTH = 60
PIECE_LENGTH = 50
CONTEXT_LENGTH = 110
CARD_ROLES = ["row", "listitem", "article"]
FUNCTION_WORDS = [
    "a",
    "an",
    "and",
    "are",
    "as",
    "at",
    "be",
    "by",
    "for",
    "from",
    "is",
    "it",
    "its",
    "of",
    "or",
    "that",
    "the",
    "then",
    "this",
    "to",
    "with",
]
NEGATIONS = ["not", "never", "without", "except", "rather than", "instead of"]
NUMERALS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
UNSPACED = "\\u0e00-\\u0e7f\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af"
STEM = "^(.{3,}?)(?:ing|ed|es|e)$|^(.{2,}[^s])s$"
