# Generated from protocol/ by `make generate`. Do not edit.
"""The shape that each message must have before it is decoded."""

from ..checking import FLAG, NUMBER, TEXT, WHOLE, Items, Record, Tree

ERROR = Record({"code": TEXT, "message": TEXT, "dispatched": TEXT}, required=["code", "message"])
STATE = Record(
    {
        "checked": FLAG + TEXT,
        "pressed": FLAG + TEXT,
        "selected": FLAG,
        "expanded": FLAG,
        "collapsed": FLAG,
        "disabled": FLAG,
        "readonly": FLAG,
        "required": FLAG,
        "invalid": FLAG,
        "focused": FLAG,
        "busy": FLAG,
        "modal": FLAG,
        "multiselectable": FLAG,
        "filled": FLAG,
        "offscreen": FLAG,
        "scrollable": FLAG,
        "swipeable": FLAG,
        "clipped": FLAG,
        "hidden": FLAG,
        "current": FLAG + TEXT,
        "haspopup": FLAG + TEXT,
        "live": TEXT,
        "sort": TEXT,
        "orientation": TEXT,
        "level": NUMBER,
        "column": NUMBER,
        "colspan": NUMBER,
        "rowspan": NUMBER,
        "valuemin": NUMBER,
        "valuemax": NUMBER,
    }
)
BOUNDS = Record({"x": NUMBER, "y": NUMBER, "width": NUMBER, "height": NUMBER}, required=["x", "y", "width", "height"])
NODE = Record(
    {
        "role": TEXT,
        "name": TEXT,
        "description": TEXT,
        "hint": TEXT,
        "ref": TEXT,
        "tag": TEXT,
        "interactive": FLAG,
        "focusable": FLAG,
        "value": TEXT,
        "placeholder": TEXT,
        "url": TEXT,
        "inputType": TEXT,
        "state": STATE,
        "bounds": BOUNDS,
        "shape": TEXT,
        "color": TEXT,
        "background": TEXT,
        "selector": TEXT,
        "xpath": TEXT,
        "attributes": Record({}, others=TEXT),
        "wci": Record({}, others=TEXT),
        "unavailable": TEXT,
        "origin": TEXT,
        "cut": WHOLE,
        "nameHash": WHOLE,
    },
    required=["role"],
)
NODE.fields["children"] = Items(NODE)
POINT = Record({"x": NUMBER, "y": NUMBER}, required=["x", "y"])
SCROLL_POSITION = Record(
    {"x": NUMBER, "y": NUMBER, "maxX": NUMBER, "maxY": NUMBER}, required=["x", "y", "maxX", "maxY"]
)
VIEWPORT = Record(
    {"width": NUMBER, "height": NUMBER, "scrollX": NUMBER, "scrollY": NUMBER, "pageWidth": NUMBER, "pageHeight": NUMBER}
)
COUNTS = Record({"nodes": WHOLE, "interactive": WHOLE})
CUT = Record({"nodes": WHOLE, "texts": WHOLE, "flattened": WHOLE, "summarized": WHOLE})
INSTALLED = Record({"url": TEXT, "documentId": TEXT, "nextRef": WHOLE}, required=["documentId", "nextRef"])
SNAPSHOT = Record(
    {
        "url": TEXT,
        "title": TEXT,
        "documentId": TEXT,
        "nextRef": WHOLE,
        "mode": TEXT,
        "viewport": VIEWPORT,
        "counts": COUNTS,
        "tree": Tree(NODE),
        "plainTree": Tree(NODE),
        "text": TEXT,
        "cut": CUT,
        "nextCursor": TEXT,
        "observerId": TEXT + WHOLE,
        "seq": WHOLE,
    }
)
CHANGE = Record({"op": TEXT, "path": Items(WHOLE), "node": Tree(NODE)}, required=["op", "path", "node"])
STARTED = Record({"id": TEXT + WHOLE, "secret": FLAG, "point": POINT, "visualViewport": BOUNDS}, required=["id"])
OUTCOME_CUT = Record({"changes": WHOLE})
TOOL_REPLY = Record({"head": TEXT, "page": TEXT, "note": TEXT, "failed": FLAG, "surprise": TEXT}, required=["head"])
OUTCOME = Record(
    {
        "done": FLAG,
        "effect": TEXT,
        "url": TEXT,
        "node": Tree(NODE),
        "changes": Items(CHANGE),
        "text": TEXT,
        "point": POINT,
        "scroll": SCROLL_POSITION,
        "reformatted": FLAG,
        "defaultAction": TEXT,
        "quiet": FLAG,
        "cut": OUTCOME_CUT,
        "pending": Items(TEXT),
        "passed": Items(TEXT),
        "opened": TEXT,
        "download": TEXT,
        "errors": Items(TEXT),
        "closed": FLAG,
        "unrelated": WHOLE,
        "tapNow": FLAG,
        "ready": FLAG,
        "visualViewport": BOUNDS,
        "reply": TOOL_REPLY,
    },
    required=["done"],
)
SHOWN_TEXT = Record({"text": TEXT, "boxes": Items(BOUNDS)}, required=["text", "boxes"])
MASKS = Record(
    {"width": NUMBER, "boxes": Items(BOUNDS), "texts": Items(SHOWN_TEXT), "marks": Items(BOUNDS)},
    required=["width", "boxes", "texts"],
)
FOUND = Record({"count": WHOLE, "nodes": Items(Tree(NODE)), "text": TEXT}, required=["count"])
GROUNDING = Record({"text": TEXT, "nodes": Items(Tree(NODE)), "leftOut": WHOLE}, required=["text", "nodes", "leftOut"])
PAGE_CONTENT = Record({"text": TEXT, "title": TEXT, "leftOut": WHOLE, "nextCursor": TEXT}, required=["text", "leftOut"])
LOCATED = Record(
    {"count": WHOLE, "nodes": Items(Tree(NODE)), "texts": Items(TEXT), "reached": WHOLE, "nearest": Items(TEXT)},
    required=["count", "nodes", "texts", "reached", "nearest"],
)
LOCATOR_STEP = Record({"role": TEXT, "name": TEXT, "text": TEXT, "testId": TEXT, "index": WHOLE})
BEST_LOCATOR = Record({"steps": Items(LOCATOR_STEP), "ref": TEXT}, required=["steps", "ref"])
PICKED = Record(
    {"steps": Items(LOCATOR_STEP), "bounds": BOUNDS, "byPoint": FLAG}, required=["steps", "bounds", "byPoint"]
)
RECORDED_STEP = Record(
    {
        "id": TEXT,
        "time": NUMBER,
        "url": TEXT,
        "method": TEXT,
        "steps": Items(LOCATOR_STEP),
        "text": TEXT,
        "secret": TEXT,
        "names": Items(TEXT),
        "isOn": FLAG,
        "x": NUMBER,
        "y": NUMBER,
        "amount": NUMBER,
        "loads": FLAG,
    },
    required=["id", "time", "url", "method"],
)
RECORDED = Record({"steps": Items(RECORDED_STEP), "receipt": TEXT}, required=["steps", "receipt"])
LOGS = Record({"logs": Items(TEXT)}, required=["logs"])
SPINNERS = Record({"count": WHOLE}, required=["count"])
SLOT = Record(
    {
        "ref": TEXT,
        "refPrefix": TEXT,
        "placement": TEXT,
        "route": Items(TEXT),
        "place": TEXT,
        "line": TEXT,
        "path": Items(WHOLE),
        "isTarget": FLAG,
    },
    required=["ref", "refPrefix", "placement"],
)
MESSAGE = Record(
    {
        "observerId": TEXT + WHOLE,
        "seq": WHOLE,
        "mutationCount": WHOLE,
        "changedAt": NUMBER,
        "url": TEXT,
        "changes": Items(CHANGE),
        "text": TEXT,
        "pageText": TEXT,
        "frames": Items(SLOT),
        "overflow": FLAG,
    },
    required=["observerId", "seq"],
)
POLLED = Record(
    {"observerId": TEXT + WHOLE, "seq": WHOLE, "messages": Items(MESSAGE), "snapshot": SNAPSHOT},
    required=["observerId", "seq"],
)
SPENT = Record({"maxChars": WHOLE, "maxNodes": WHOLE, "maxTokens": WHOLE})
FRAMES = Record({"frames": Items(SLOT), "place": TEXT, "spent": SPENT}, required=["frames"])
TOOL_RESULT = Record({"reply": TOOL_REPLY, "isUnanimous": FLAG, "id": TEXT + WHOLE})
