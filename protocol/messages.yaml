# What the runtime gives. Readers ignore keys that they don't know.
#
# A missing key decodes as null, but for booleans, lists, maps and keys marked `empty`: those decode as false, empty or 0.

wireVersion: 1
maxNodeDepth: 64
# A host's first pauses between polls for an outcome. They are short around the time that a simple tap takes to settle.
firstPollsMs: [20, 5, 5, 5, 5, 10, 20]
# The longest reply that a host inside an app decodes, in UTF-16 units. Decoding takes many times as much memory.
maxAppReply:
  length: 4194304
  message: >-
    the reply is longer than LENGTH characters. Read the page in parts: set maxChars, and pass each snapshot's
    nextCursor as the next one's cursor. Or set root to read one part.
# Of one upload, all its files together.
maxUpload: {bytes: 10485760, files: 100}

# The messages that can be the `result` of a reply.
results: [Snapshot, Installed, Started, Outcome, Found, Grounding, PageContent, Located, BestLocator, Logs, Spinners, Message, Polled, Masks, ToolResult, Frames]

messages:
  Error:
    doc: Why a call failed.
    fields:
      code: {type: string, required: true, doc: Later versions may add codes.}
      message: {type: string, required: true}
      dispatched: {type: string, choices: ["yes", "no", unknown], doc: Whether an action's events reached the page.}

  Node:
    doc: An element or a text.
    fields:
      role: {type: string, required: true}
      name: {type: string, empty: true}
      description: {type: string, empty: true}
      hint: {type: string, empty: true, doc: "For a control with no name: its own text, or a word from its icon."}
      ref: {type: string, pattern: "^e[0-9]+$"}
      tag: {type: string}
      interactive: {type: boolean}
      focusable: {type: boolean}
      value: {type: string, empty: true}
      placeholder: {type: string, empty: true}
      url: {type: string}
      inputType: {type: string}
      state: {type: State, empty: true}
      bounds: {type: Bounds}
      shape: {type: string, doc: "With includeAppearance: what an element of an SVG draws, such as circle."}
      color: {type: string, doc: "With includeAppearance: the colour of its text or shape, as #rrggbb."}
      background: {type: string, doc: "With includeAppearance: its background colour."}
      selector: {type: string}
      xpath: {type: string}
      attributes: {type: map}
      wci: {type: map, doc: "The element's data-wci-* attributes, keyed without the prefix."}
      unavailable: {type: string, doc: Why the subtree can't be read.}
      origin: {type: string, doc: "For a frame of another origin that the host has joined: that origin."}
      cut: {type: integer, minimum: 0, empty: true, doc: How many UTF-16 units were cut from this node's strings.}
      nameHash: {type: integer, minimum: 0, maximum: 4294967295, doc: "With a shortened name: FNV-1a of the whole name."}
      children: {type: Node, list: true}

  State:
    doc: A node's state. A key is left out when it is empty or false.
    fields:
      checked: {type: tristate}
      pressed: {type: tristate}
      selected: {type: boolean}
      expanded: {type: boolean}
      collapsed: {type: boolean}
      disabled: {type: boolean}
      readonly: {type: boolean}
      required: {type: boolean}
      invalid: {type: boolean}
      focused: {type: boolean}
      busy: {type: boolean}
      modal: {type: boolean}
      multiselectable: {type: boolean}
      filled: {type: boolean}
      offscreen: {type: boolean}
      scrollable: {type: boolean}
      swipeable: {type: boolean}
      clipped: {type: boolean}
      hidden: {type: boolean}
      current: {type: word}
      haspopup: {type: word}
      live: {type: string}
      sort: {type: string}
      orientation: {type: string}
      level: {type: integer}
      column: {type: integer}
      colspan: {type: integer}
      rowspan: {type: integer}
      valuemin: {type: number}
      valuemax: {type: number}

  Bounds:
    doc: A box, in CSS pixels of the top viewport.
    fields:
      x: &pixels {type: number, required: true}
      y: *pixels
      width: *pixels
      height: *pixels

  Point:
    doc: A point, in CSS pixels of the top viewport.
    fields:
      x: *pixels
      y: *pixels

  ScrollPosition:
    doc: How far a box is scrolled, and how far it can be.
    fields:
      x: *pixels
      y: *pixels
      maxX: *pixels
      maxY: *pixels

  Viewport:
    doc: The screen, its place on the page and the page's size, in CSS pixels.
    fields:
      width: &length {type: number, empty: true}
      height: *length
      scrollX: *length
      scrollY: *length
      pageWidth: *length
      pageHeight: *length

  Counts:
    doc: The nodes in a reply.
    fields:
      nodes: &count {type: integer, minimum: 0, empty: true}
      interactive: *count

  Cut:
    doc: What a snapshot leaves out.
    fields:
      nodes: *count
      texts: *count
      flattened: *count
      summarized: *count

  Installed:
    doc: The identity of a document. Every result from a live page has these keys.
    fields:
      url: {type: string}
      documentId: {type: string, required: true}
      nextRef: {type: integer, minimum: 1, required: true}

  Snapshot:
    doc: The result of snapshot and of observe.
    oneOf: [tree, text]
    fields:
      url: {type: string, empty: true}
      title: {type: string, empty: true}
      documentId: {type: string}
      nextRef: {type: integer, minimum: 1}
      mode: {type: string, choices: [full, compact, interactive]}
      viewport: {type: Viewport}
      counts: {type: Counts}
      tree: {type: Node}
      plainTree: {type: Node, hosts: false, doc: "The tree without what the early script has added, if that is any."}
      text: {type: string}
      cut: {type: Cut, empty: true}
      nextCursor: {type: string}
      observerId: {type: id}
      seq: {type: integer, minimum: 0}

  Change:
    doc: One edit of a tree. Only an added node comes with its children.
    fields:
      op: {type: string, choices: [add, remove, update], required: true}
      path: {type: integer, minimum: 0, list: true, required: true, doc: Child indexes from the root.}
      node: {type: Node, required: true}

  Started:
    doc: The result of an action's first step.
    fields:
      id: {type: id, required: true}
      secret: {type: boolean, doc: Whether the text that the action enters is a secret.}
      point: {type: Point}
      visualViewport: {type: Bounds, doc: The part of the viewport that fills the view.}

  OutcomeCut:
    doc: What an outcome leaves out.
    fields:
      changes: *count

  # `hosts: false` marks the keys that are no property of the hosts' Outcome. They give `cut` as its one number.
  Outcome:
    doc: What an action did, once the page had settled.
    fields:
      done: {type: boolean, required: true, hosts: false, doc: Until it is true there is no effect.}
      effect:
        type: string
        choices: [changed, navigated, none_observed]
        doc: "none_observed is a success: the events arrived, and nothing visible followed."
      url: {type: string, empty: true}
      node: {type: Node, doc: "The target, read back. It is missing if the target has gone."}
      changes: {type: Change, list: true}
      text: {type: string, empty: true, doc: The changes as lines for a model.}
      point: {type: Point}
      scroll: {type: ScrollPosition}
      reformatted: {type: boolean, empty: true, doc: "After fill or type: the field holds the text in its own format."}
      defaultAction: {type: string, doc: "After press: performed, prevented or not_performed."}
      quiet: {type: boolean, doc: False if the page was still changing at the limit.}
      cut: {type: OutcomeCut, empty: true, doc: How many changes were left out.}
      pending: {type: string, list: true, doc: What the action started that had not finished.}
      passed: {type: string, list: true, doc: "Texts that showed and went again, such as a toast's."}
      opened: {type: string, doc: The address of a new window.}
      download: {type: string, doc: The name of a downloaded file.}
      errors: {type: string, list: true, doc: 'Exceptions, console errors and failed requests that the action caused.'}
      closed: {type: boolean, doc: The action closed the new window that it ran in.}
      unrelated: {type: integer, minimum: 0, empty: true, doc: How many changes were left out as the page's own doing.}
      tapNow: {type: boolean, hosts: false, doc: The target of a native click is still. The host taps `point` once.}
      ready: {type: boolean, hosts: false, doc: "With hold: the outcome could be given now."}
      visualViewport: {type: Bounds, hosts: false, doc: "With tapNow: the part of the viewport that fills the view."}
      reply: {type: ToolReply, hosts: false, doc: "With maxTokens: the outcome as a tool's reply."}

  Masks:
    doc: The result of masks. Boxes are in CSS pixels from the picture's corner.
    fields:
      width: {type: number, required: true, doc: The picture's width in CSS pixels.}
      boxes: {type: Bounds, list: true, required: true}
      texts: {type: ShownText, list: true, required: true}
      marks: {type: Bounds, list: true, doc: Where those of the marked elements are that are on the screen.}

  ShownText:
    doc: A text on the screen, and where it is.
    fields:
      text: {type: text, required: true}
      boxes: {type: Bounds, list: true, required: true}

  Found:
    doc: The result of find.
    fields:
      count: {type: integer, minimum: 0, required: true}
      nodes: {type: Node, list: true}
      text: {type: string, empty: true}

  Grounding:
    doc: The controls of a page, the best for a goal first.
    fields:
      text: {type: string, required: true, doc: "For a model: a heading, a line for each node, and what was left out."}
      nodes: {type: Node, list: true, required: true}
      leftOut: {type: integer, minimum: 0, required: true, doc: How many more controls the budget had no room for.}

  PageContent:
    doc: The main content of a page, or one part of it.
    fields:
      text: {type: string, required: true, doc: Markdown. It is the page's untrusted text.}
      title: {type: string, empty: true, doc: The document's title.}
      leftOut: {type: integer, minimum: 0, required: true, doc: How many characters come after this part.}
      nextCursor: {type: string, doc: The cursor for the next part.}

  Located:
    doc: The result of locate.
    fields:
      count: {type: integer, minimum: 0, required: true}
      nodes: {type: Node, list: true, required: true}
      texts: {type: string, list: true, required: true, doc: What each of the nodes shows.}
      reached: {type: integer, minimum: 0, required: true, doc: How many of the steps matched something.}
      nearest: {type: string, list: true, required: true, doc: Lines for what is most like the step that failed.}

  LocatorStep:
    doc: A step that the runtime has chosen. The method locate takes it as it is.
    fields:
      role: {type: string}
      name: {type: string}
      text: {type: string}
      testId: {type: string}
      index: {type: integer, minimum: 0}

  BestLocator:
    doc: The result of bestLocator.
    fields:
      steps: {type: LocatorStep, list: true, required: true}
      ref: {type: string, required: true, doc: The element that the steps match.}

  Picked:
    doc: What the inspector's script finds at a point.
    fields:
      steps: {type: LocatorStep, list: true, required: true}
      bounds: {type: Bounds, required: true}
      byPoint: {type: boolean, required: true, doc: "A tap on the element's middle may do something else."}

  RecordedStep:
    doc: One thing that a person did, from the inspector's script. A step with a known id replaces the earlier one.
    fields:
      id: {type: string, required: true}
      time: {type: number, required: true, doc: "When it began, in milliseconds by the device's clock."}
      url: {type: string, required: true}
      method: {type: string, required: true, doc: "An action, a check, or `none` for a step that is taken back."}
      steps: {type: LocatorStep, list: true}
      text: {type: string, doc: "What was typed, the key, or the text to check for."}
      secret: {type: string, doc: "The text is a secret, and this is its field's label."}
      names: {type: string, list: true, doc: Of options or files.}
      isOn: {type: boolean, doc: "The box was checked, or the dialog accepted."}
      x: {type: number, doc: "With y: a point or a distance."}
      y: {type: number}
      amount: {type: number, doc: A duration or a scale.}
      loads: {type: boolean, doc: The element of the next step did not exist before this scroll.}

  Recorded:
    doc: The steps that the inspector's script holds. It gives them again until a call brings their receipt.
    fields:
      steps: {type: RecordedStep, list: true, required: true}
      receipt: {type: string, required: true}

  Logs:
    doc: The result of logs.
    fields:
      logs: {type: string, list: true, required: true, doc: 'A line for each error, the oldest first.'}

  Spinners:
    doc: The result of spinners.
    fields:
      count: {type: integer, minimum: 0, required: true}

  Message:
    doc: What an observer pushes, and an item of a poll's messages.
    fields:
      observerId: {type: id, required: true}
      seq: {type: integer, minimum: 0, required: true}
      mutationCount: *count
      changedAt: {type: number, doc: Milliseconds since 1970.}
      url: {type: string}
      changes: {type: Change, list: true}
      text: {type: string, empty: true}
      pageText: {type: string, doc: "With includePageText: the whole page after these changes."}
      frames: {type: Slot, list: true, doc: "With joins: the frames of other origins after these changes."}
      overflow: {type: boolean}

  Polled:
    doc: The result of poll.
    oneOf: [messages, snapshot]
    fields:
      observerId: {type: id, required: true}
      seq: {type: integer, minimum: 0, required: true}
      messages: {type: Message, list: true}
      snapshot: {type: Snapshot}

  Slot:
    doc: Where a frame of another origin is in its parent.
    fields:
      ref: {type: string, required: true, doc: The ref of the frame's element.}
      refPrefix: {type: string, required: true, doc: How each ref and cursor from the frame begins.}
      placement: {type: string, required: true, doc: To be sent with each call in the frame.}
      route: {type: string, list: true, doc: "A selector for each frame element on the way, in its own document."}
      place: {type: string, empty: true, doc: What the method frames gives as `place` in that frame.}
      line: {type: string, empty: true, doc: "The element's line in the text format, up to its ref."}
      path: {type: integer, minimum: 0, list: true, doc: The element's place in the tree of this result.}
      isTarget: {type: boolean}

  Spent:
    doc: How much of each budget a result takes.
    fields:
      maxChars: *count
      maxNodes: *count
      maxTokens: *count

  Frames:
    doc: The result of frames. With `joins`, each result that comes from a tree has these keys too.
    fields:
      frames: {type: Slot, list: true, required: true}
      place: {type: string, doc: Where this document's window is among the page's.}
      spent: {type: Spent}

  ToolReply:
    doc: A tool's reply before the host escapes it. Only `page` may hold the page's words.
    fields:
      head: {type: string, required: true}
      page: {type: string, empty: true}
      note: {type: string, empty: true}
      failed: {type: boolean}
      surprise: {type: string, empty: true, doc: "After an action: why a batch must not go on."}

  ToolResult:
    doc: The result of tool. With `id`, an action has started. With neither key, the host calls again.
    fields:
      reply: {type: ToolReply}
      isUnanimous: {type: boolean, doc: "With joins: the reply stands only if every document gives one."}
      id: {type: id}
