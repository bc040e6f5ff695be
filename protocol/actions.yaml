# The actions. Each becomes a method of the runtime, and a typed method of every host.
#
# Parameters are in the order of the hosts' signatures. Besides the keys of an option (see generator/model.py):
#   as        its name in the hosts' methods, where that differs from the wire's
#   keyword   Python takes it by name only
#   nullable  the caller must pass it, but may pass null
#   secret    its value must not reach any error
# `returns: node` makes the hosts' method give the outcome's node in place of the outcome.

click:
  doc: Taps a node.
  params:
    ref: &node {type: target, as: node, required: true}
    native: &native
      type: boolean
      default: false
      keyword: true
      doc: Tap with the host's real input, so that the page sees trusted events.

clickAt:
  doc: Taps a point, in CSS pixels of the top viewport.
  params:
    x: {type: number, required: true}
    y: {type: number, required: true}
    native: *native

fill:
  doc: Replaces the content of a field or an editor, or sets a slider or a date.
  params:
    ref: *node
    text: {type: text, required: true, secret: true}
    origins: &origins {type: string, list: true, hosts: false, doc: The text is a named secret for these origins.}

type:
  doc: Adds keystrokes to what a field or an editor holds.
  params:
    ref: *node
    text: {type: text, required: true, secret: true}
    origins: *origins

select:
  doc: Chooses options by label or by value.
  params:
    ref: *node
    options: {type: text, list: true, required: true}

check:
  doc: Sets a checkbox, a radio or a switch.
  params:
    ref: *node
    checked: {type: boolean, default: true}

press:
  doc: Presses a key such as `Enter` or `Shift+Tab` on a node or, with no node, on whatever has the focus.
  params:
    ref: {type: target, as: node, nullable: true}
    key: {type: text, required: true}

scroll:
  doc: Scrolls the page or a box. With a node and no distance, brings the node into view.
  params:
    ref: {type: target, as: node}
    dx: {type: number, default: 0}
    dy: {type: number, default: 0}

hover:
  doc: Moves the pointer onto a node.
  params:
    ref: *node

drag:
  doc: Drags a node onto a target, or by a distance.
  params:
    ref: {type: target, as: source, required: true}
    target: {type: target}
    dx: {type: number, default: 0, keyword: true}
    dy: {type: number, default: 0, keyword: true}

longPress:
  doc: Holds a finger on a node.
  params:
    ref: *node
    durationMs: {type: integer, minimum: 1, default: 600}

doubleClick:
  doc: Taps a node twice.
  params:
    ref: *node

swipe:
  doc: Makes a quick stroke on a node or, with no node, in the middle of the screen.
  params:
    ref: {type: target, as: node}
    dx: {type: number, default: 0, doc: How far the finger moves to the right.}
    dy: {type: number, default: 0, doc: How far the finger moves down.}

pinch:
  doc: Moves two fingers apart or together on a node.
  params:
    ref: *node
    scale: {type: number, required: true, doc: 'The last distance between the fingers, as a multiple of the first.'}

scrollTo:
  doc: Scrolls until a matching node exists and shows, in a virtual or an infinite list too, and gives that node.
  returns: node
  params:
    role: {type: text}
    name: {type: text}
    text: {type: text}
    within: {type: target, doc: The list or box to look in.}

upload:
  doc: Taps a file input, or the button that opens one, and chooses these files.
  params:
    ref: *node
    files: {type: file, list: true, required: true}
