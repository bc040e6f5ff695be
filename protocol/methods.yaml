# The runtime's methods that hosts call from their own code, and the parameters that methods have in common.
# `options` names groups of options.yaml. A method with `acts: true` starts an action, so it takes `everyAction` too.

# What `navigate` takes, in any letter case. Each pattern is for the whole URL, in the syntax that all hosts share.
urls:
  # The last schemes are those under which Capacitor, Ionic, Cordova and Tauri serve an app's pages.
  navigableUrl: '((https?|capacitor|ionic|app|tauri)://[^/\x00-\x20]|file:///)[^\x00-\x1f\x7f]*|about:blank'
  # Another scheme may open another app. So it must be the current page's, or be named among the allowed origins.
  appUrl: '(?!chrome|content:|file:|intent:|javascript:)[a-z][a-z0-9+.-]*://[^/\x00-\x20][^\x00-\x1f\x7f]*'

everyCall:
  firstRef: {type: integer, minimum: 1, default: 1, doc: The highest nextRef that the host has seen.}
  documentId: {type: string, doc: Refuse the call in any other document.}
  caller: {type: string, doc: An id of the view or bridge. The runtime remembers what each caller was last told.}
  joins: {type: boolean, default: false, doc: "The host joins frames of other origins, so results list them."}
  placement: {type: string, doc: "In such a frame: the placement that its parent gave."}

everyAction:
  options: [settle]
  params:
    ref: {type: target}
    expect: {type: object, doc: "What `ref` must still be: role, name, nameHash and hint."}
    expectTarget: {type: object, doc: The same for `target`.}
    mode: {type: string, choices: [full, compact, interactive], default: compact, doc: The mode of the outcome's changes.}
    redact: &redact {type: selector, list: true}
    reveal: *redact
    maxChars: {type: integer, minimum: 0, default: 8000, doc: The budget of the outcome's changes; 0 for none.}
    canTap: {type: boolean, default: false, doc: "The host has real input, so messages may advise a native tap."}

methods:
  install:
    doc: Gives the document's identity.

  snapshot:
    doc: Reads the page.
    options: [snapshot]
    params:
      includeTree: &includeTree {type: boolean, default: false, doc: Give the tree beside the text.}
      includePlainTree: {type: boolean, default: false, doc: Give plainTree too.}

  find:
    doc: Counts the nodes that match, and gives the first few.
    params:
      role: {type: text}
      name: {type: text}
      text: {type: text}
      redact: *redact
      reveal: *redact

  ground:
    doc: Ranks the page's controls for a goal, each with the text that tells it from its look-alikes.
    params:
      goal: {type: text, required: true}
      maxChars: {type: integer, minimum: 0, default: 2400, doc: The budget of the text; 0 for none.}
      redact: *redact
      reveal: *redact

  read:
    doc: Gives the main content as Markdown, without menus and banners.
    params:
      root: {type: string, doc: "Read all of this element instead: a selector or a ref."}
      maxChars: {type: integer, minimum: 0, default: 0, doc: The budget of the text; 0 for none.}
      cursor: {type: string, doc: Read on from the nextCursor of a reply that the budget cut.}
      includeUrls: {type: boolean, default: true, doc: Write links with their addresses.}
      redact: *redact
      reveal: *redact

  locate:
    doc: Follows a locator's steps through every element that shows, and gives those that the last step matches.
    params:
      steps: {type: object, list: true, required: true, doc: 'Each has terms, and maybe the index of the match to keep.'}
      most: {type: integer, minimum: 1, default: 8, doc: How many of the matches to give.}
      redact: *redact
      reveal: *redact

  bestLocator:
    doc: Gives the steps of a locator that matches one element alone, and is likely to go on matching it.
    params:
      ref: {type: target}
      path: {type: number, list: true, doc: "For a node with no ref: its child indexes in the tree of `mode`."}
      mode: {type: string, choices: [full, compact, interactive], default: compact}
      redact: *redact
      reveal: *redact

  logs:
    doc: Gives the document's latest console errors, exceptions and failed requests. It needs the early script.
    params:
      redact: *redact

  spinners:
    doc: Counts the spinners and shimmering placeholders on the screen, which often have no role.

  masks:
    doc: Tells where a screenshot shows secrets.
    params:
      redact: *redact
      reveal: *redact
      withTexts: {type: boolean, default: false, doc: "Give the other texts on the screen, for the host's own secrets."}
      marks: {type: string, list: true, doc: Refs or selectors of elements whose boxes are wanted too.}

  observe:
    doc: Starts an observer, and gives its first snapshot.
    options: [snapshot, observe, channel]
    params:
      includeTree: *includeTree
      includePageText: {type: boolean, default: false, doc: "In the text format, each message also has the whole page."}

  poll:
    doc: Gives an observer's messages.
    params:
      globalName: &globalName {type: string, default: __AX_LITE_OBSERVER__}
      after: {type: integer, minimum: 0, default: 0, doc: The last seq that the host has applied.}

  disconnect:
    doc: Ends an observer.
    params:
      globalName: *globalName

  frames:
    doc: Lists the frames of other origins.
    params:
      x: {type: number, default: -1, doc: "With y: mark the frame at this point as the target."}
      y: {type: number, default: -1}
      focus: {type: boolean, default: false, doc: Mark the frame that has the focus as the target.}

  approach:
    doc: Brings a node, or a point in a frame of another origin, within a finger's reach. The outcome has the point.
    acts: true
    params:
      through: {type: object, doc: "`ref` is the frame, and this is the point that the approach in it gave."}

  accompany:
    doc: Follows what an action in another document causes in this one.
    acts: true
    params:
      isNew: {type: boolean, default: false, doc: "The action made this document, so all that is in it is a change."}

  navigate:
    doc: Loads a URL, for a host that can only run scripts.
    acts: true
    params:
      url: {type: text, required: true}

  back:
    doc: Goes back one step, for a host that can only run scripts.
    acts: true

  watch:
    doc: Does nothing, so that settle can wait for a quiet page.
    acts: true
    params:
      arrived: {type: boolean, default: false, doc: "The host knows that the page navigated, and so does the outcome."}

  settle:
    doc: Gives an action's outcome once the page has settled.
    params:
      id: {type: string, doc: The action's id. The default is the latest action.}
      startedIn: {type: string, doc: The document in which the action began. In any other it has navigated.}
      maxTokens: {type: integer, minimum: 1, doc: "Add the outcome as a tool's reply, within this budget."}
      opened: {type: text, doc: The address of a new window that the host has seen open.}
      download: {type: text, doc: The name of a download that the host has seen begin.}
      hold: {type: boolean, default: false, doc: "Say `ready` in place of the outcome, and go on watching."}
      leaving: {type: boolean, default: false, doc: The host has seen a navigation begin since the action did.}
      stayed: {type: boolean, default: false, doc: The host knows that the navigation which began will not come.}

  tool:
    doc: Runs a model's call of a tool.
    options: [settle]
    params:
      name: {type: text, required: true}
      arguments: {type: object, doc: The model's arguments. The runtime checks them.}
      maxTokens: {type: integer, minimum: 1, default: 4000}
      elapsedMs: {type: integer, minimum: 0, default: 0, doc: How long the host has been repeating this call.}
      origins: {type: string, list: true, doc: "As for fill, if the host has put a named secret into the arguments."}
      files: {type: file, list: true, doc: "For upload: the offered files that the model has named."}
      preview: {type: boolean, default: false, doc: "Say what an action would do and on which URL, and don't do it."}
      previewed: {type: boolean, default: false, doc: Refuse an action that is no longer what its preview said.}
      redact: *redact
      reveal: *redact
