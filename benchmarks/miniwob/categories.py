"""Groups of tasks, by what is hardest in them. MiniWoB++ has none of its own, so these are model-labelled."""

import re

# A task is in the first group whose pattern matches the start of its name.
CATEGORIES = {
    "Seeing": "bisect-angle|circle-center|click-color|click-menu-2|click-sha|count-|find-midpoint|grid-coordinate"
    "|identify-shape|number-checkboxes|right-angle|use-colorwheel|visual-addition",
    "Gestures": "daily-calendar|drag-|draw-|highlight-text|hot-cold|resize-textarea|scroll-text-2|text-editor",
    "Reasoning": "ascending-numbers|click-checkboxes-soft|copy-paste|find-|generate-number|guess-number|odd-or-even"
    "|read-table|scroll-text|simple-|stock-market|text-transform|tic-tac-toe",
    "Flows": "book-flight|buy-ticket|email-|order-food|phone-book|search-engine|social-media|terminal",
    "Widgets": "choose-date|click-(collapsible|dialog|menu|pie|tab)|navigate-tree|use-",
    "Forms": "choose-list|click-(checkboxes|option|scroll-list)|enter-|form-sequence|login-user|multi-|sign-agreement",
    "Taps": "click-|focus-text|unicode-test",
}


def category_of(task: str) -> str:
    return next(name for name, pattern in CATEGORIES.items() if re.match(pattern, task))
