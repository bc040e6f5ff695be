// Generated from protocol/ by `make generate`. Do not edit.
// dart format off
import '../core/reader.dart';

enum SnapshotMode {
  full('full'),
  compact('compact'),
  interactive('interactive');

  const SnapshotMode(this.word);

  /// As on the wire.
  final String word;

  static SnapshotMode? read(Object? value) => values.where((each) => each.word == value).firstOrNull;
}

enum Effect {
  changed('changed'),
  navigated('navigated'),
  noneObserved('none_observed');

  const Effect(this.word);

  /// As on the wire.
  final String word;

  static Effect? read(Object? value) => values.where((each) => each.word == value).firstOrNull;
}

enum Op {
  add('add'),
  remove('remove'),
  update('update');

  const Op(this.word);

  /// As on the wire.
  final String word;

  static Op? read(Object? value) => values.where((each) => each.word == value).firstOrNull;
}

/// The result of snapshot and of observe.
base class SnapshotFields extends Decoded {
  SnapshotFields.read(super.from)
    : url = from.maybe('url', Kinds.text) ?? '',
      title = from.maybe('title', Kinds.text) ?? '',
      nextRef = from.maybe('nextRef', Kinds.integer),
      mode = from.maybe('mode', SnapshotMode.read),
      viewport = from.maybe('viewport', from.part(PageViewport.read)),
      counts = from.maybe('counts', from.part(Counts.read)),
      cut = from.maybe('cut', from.part(Cut.read)) ?? Cut.read(Reader.empty),
      nextCursor = from.maybe('nextCursor', Kinds.text);

  final String url;

  final String title;

  final int? nextRef;

  final SnapshotMode? mode;

  final PageViewport? viewport;

  final Counts? counts;

  final Cut cut;

  final String? nextCursor;
}

/// What an action did, once the page had settled.
base class Outcome extends Decoded {
  Outcome.read(super.from)
    : effect = from.need('effect', Effect.read),
      url = from.maybe('url', Kinds.text) ?? '',
      node = from.maybe('node', from.node(Node.read)),
      changes = from.maybe('changes', Kinds.list(from.part(Change.read))) ?? const [],
      text = from.maybe('text', Kinds.text) ?? '',
      point = from.maybe('point', from.part(PagePoint.read)),
      scroll = from.maybe('scroll', from.part(PageScroll.read)),
      reformatted = from.maybe('reformatted', Kinds.flag) ?? false,
      defaultAction = from.maybe('defaultAction', Kinds.text),
      quiet = from.maybe('quiet', Kinds.flag) ?? false,
      cut = from.maybe('cut', from.part(OutcomeCut.read)) ?? OutcomeCut.read(Reader.empty),
      pending = from.maybe('pending', Kinds.list(Kinds.text)) ?? const [],
      passed = from.maybe('passed', Kinds.list(Kinds.text)) ?? const [],
      opened = from.maybe('opened', Kinds.text),
      download = from.maybe('download', Kinds.text),
      errors = from.maybe('errors', Kinds.list(Kinds.text)) ?? const [],
      closed = from.maybe('closed', Kinds.flag) ?? false,
      unrelated = from.maybe('unrelated', Kinds.integer) ?? 0;

  /// none_observed is a success: the events arrived, and nothing visible followed.
  final Effect effect;

  final String url;

  /// The target, read back. It is missing if the target has gone.
  final Node? node;

  final List<Change> changes;

  /// The changes as lines for a model.
  final String text;

  final PagePoint? point;

  final PageScroll? scroll;

  /// After fill or type: the field holds the text in its own format.
  final bool reformatted;

  /// After press: performed, prevented or not_performed.
  final String? defaultAction;

  /// False if the page was still changing at the limit.
  final bool quiet;

  /// How many changes were left out.
  final OutcomeCut cut;

  /// What the action started that had not finished.
  final List<String> pending;

  /// Texts that showed and went again, such as a toast's.
  final List<String> passed;

  /// The address of a new window.
  final String? opened;

  /// The name of a downloaded file.
  final String? download;

  /// Exceptions, console errors and failed requests that the action caused.
  final List<String> errors;

  /// The action closed the new window that it ran in.
  final bool closed;

  /// How many changes were left out as the page's own doing.
  final int unrelated;
}

/// Why a call failed.
base class ErrorReply extends Decoded {
  ErrorReply.read(super.from)
    : code = from.need('code', Kinds.text),
      message = from.need('message', Kinds.text),
      dispatched = from.maybe('dispatched', Kinds.text);

  /// Later versions may add codes.
  final String code;

  final String message;

  /// Whether an action's events reached the page.
  final String? dispatched;
}

/// The result of an action's first step.
base class Started extends Decoded {
  Started.read(super.from)
    : id = from.need('id', Kinds.id),
      secret = from.maybe('secret', Kinds.flag) ?? false,
      point = from.maybe('point', from.part(PagePoint.read)),
      visualViewport = from.maybe('visualViewport', from.part(Bounds.read));

  final Object id;

  /// Whether the text that the action enters is a secret.
  final bool secret;

  final PagePoint? point;

  /// The part of the viewport that fills the view.
  final Bounds? visualViewport;
}

/// The result of find.
base class Found extends Decoded {
  Found.read(super.from)
    : count = from.need('count', Kinds.integer),
      nodes = from.maybe('nodes', Kinds.list(from.node(Node.read))) ?? const [],
      text = from.maybe('text', Kinds.text) ?? '';

  final int count;

  final List<Node> nodes;

  final String text;
}

/// The main content of a page, or one part of it.
base class PageContent extends Decoded {
  PageContent.read(super.from)
    : text = from.need('text', Kinds.text),
      title = from.maybe('title', Kinds.text) ?? '',
      leftOut = from.need('leftOut', Kinds.integer),
      nextCursor = from.maybe('nextCursor', Kinds.text);

  /// Markdown. It is the page's untrusted text.
  final String text;

  /// The document's title.
  final String title;

  /// How many characters come after this part.
  final int leftOut;

  /// The cursor for the next part.
  final String? nextCursor;
}

/// The result of logs.
base class Logs extends Decoded {
  Logs.read(super.from)
    : logs = from.need('logs', Kinds.list(Kinds.text));

  /// A line for each error, the oldest first.
  final List<String> logs;
}

/// The result of poll.
base class Polled extends Decoded {
  Polled.read(super.from)
    : observerId = from.need('observerId', Kinds.id),
      seq = from.need('seq', Kinds.integer),
      messages = from.maybe('messages', Kinds.list(from.part(ObserverMessage.read))) ?? const [],
      snapshot = from.maybe('snapshot', from.part(SnapshotFields.read));

  final Object observerId;

  final int seq;

  final List<ObserverMessage> messages;

  final SnapshotFields? snapshot;
}

/// The screen, its place on the page and the page's size, in CSS pixels.
base class PageViewport extends Decoded {
  PageViewport.read(super.from)
    : width = from.maybe('width', Kinds.number) ?? 0,
      height = from.maybe('height', Kinds.number) ?? 0,
      scrollX = from.maybe('scrollX', Kinds.number) ?? 0,
      scrollY = from.maybe('scrollY', Kinds.number) ?? 0,
      pageWidth = from.maybe('pageWidth', Kinds.number) ?? 0,
      pageHeight = from.maybe('pageHeight', Kinds.number) ?? 0;

  final double width;

  final double height;

  final double scrollX;

  final double scrollY;

  final double pageWidth;

  final double pageHeight;
}

/// The nodes in a reply.
base class Counts extends Decoded {
  Counts.read(super.from)
    : nodes = from.maybe('nodes', Kinds.integer) ?? 0,
      interactive = from.maybe('interactive', Kinds.integer) ?? 0;

  final int nodes;

  final int interactive;
}

/// What a snapshot leaves out.
base class Cut extends Decoded {
  Cut.read(super.from)
    : nodes = from.maybe('nodes', Kinds.integer) ?? 0,
      texts = from.maybe('texts', Kinds.integer) ?? 0,
      flattened = from.maybe('flattened', Kinds.integer) ?? 0,
      summarized = from.maybe('summarized', Kinds.integer) ?? 0;

  final int nodes;

  final int texts;

  final int flattened;

  final int summarized;
}

/// An element or a text.
base class Node extends Decoded {
  Node.read(super.from)
    : role = from.need('role', Kinds.text),
      name = from.maybe('name', Kinds.text) ?? '',
      description = from.maybe('description', Kinds.text) ?? '',
      hint = from.maybe('hint', Kinds.text) ?? '',
      ref = from.maybe('ref', Kinds.text),
      tag = from.maybe('tag', Kinds.text),
      interactive = from.maybe('interactive', Kinds.flag) ?? false,
      focusable = from.maybe('focusable', Kinds.flag) ?? false,
      value = from.maybe('value', Kinds.text) ?? '',
      placeholder = from.maybe('placeholder', Kinds.text) ?? '',
      url = from.maybe('url', Kinds.text),
      inputType = from.maybe('inputType', Kinds.text),
      state = from.maybe('state', from.part(NodeState.read)) ?? NodeState.read(Reader.empty),
      bounds = from.maybe('bounds', from.part(Bounds.read)),
      shape = from.maybe('shape', Kinds.text),
      color = from.maybe('color', Kinds.text),
      background = from.maybe('background', Kinds.text),
      selector = from.maybe('selector', Kinds.text),
      xpath = from.maybe('xpath', Kinds.text),
      attributes = from.maybe('attributes', Kinds.map) ?? const {},
      wci = from.maybe('wci', Kinds.map) ?? const {},
      unavailable = from.maybe('unavailable', Kinds.text),
      origin = from.maybe('origin', Kinds.text),
      cut = from.maybe('cut', Kinds.integer) ?? 0,
      nameHash = from.maybe('nameHash', Kinds.integer),
      children = from.maybe('children', Kinds.list(from.node(Node.read))) ?? const [];

  final String role;

  final String name;

  final String description;

  /// For a control with no name: its own text, or a word from its icon.
  final String hint;

  final String? ref;

  final String? tag;

  final bool interactive;

  final bool focusable;

  final String value;

  final String placeholder;

  final String? url;

  final String? inputType;

  final NodeState state;

  final Bounds? bounds;

  /// With includeAppearance: what an element of an SVG draws, such as circle.
  final String? shape;

  /// With includeAppearance: the colour of its text or shape, as #rrggbb.
  final String? color;

  /// With includeAppearance: its background colour.
  final String? background;

  final String? selector;

  final String? xpath;

  final Map<String, String> attributes;

  /// The element's data-wci-* attributes, keyed without the prefix.
  final Map<String, String> wci;

  /// Why the subtree can't be read.
  final String? unavailable;

  /// For a frame of another origin that the host has joined: that origin.
  final String? origin;

  /// How many UTF-16 units were cut from this node's strings.
  final int cut;

  /// With a shortened name: FNV-1a of the whole name.
  final int? nameHash;

  final List<Node> children;
}

/// One edit of a tree. Only an added node comes with its children.
base class Change extends Decoded {
  Change.read(super.from)
    : op = from.need('op', Op.read),
      path = from.need('path', Kinds.list(Kinds.integer)),
      node = from.need('node', from.node(Node.read));

  final Op op;

  /// Child indexes from the root.
  final List<int> path;

  final Node node;
}

/// A point, in CSS pixels of the top viewport.
base class PagePoint extends Decoded {
  PagePoint.read(super.from)
    : x = from.need('x', Kinds.number),
      y = from.need('y', Kinds.number);

  final double x;

  final double y;
}

/// How far a box is scrolled, and how far it can be.
base class PageScroll extends Decoded {
  PageScroll.read(super.from)
    : x = from.need('x', Kinds.number),
      y = from.need('y', Kinds.number),
      maxX = from.need('maxX', Kinds.number),
      maxY = from.need('maxY', Kinds.number);

  final double x;

  final double y;

  final double maxX;

  final double maxY;
}

/// What an outcome leaves out.
base class OutcomeCut extends Decoded {
  OutcomeCut.read(super.from)
    : changes = from.maybe('changes', Kinds.integer) ?? 0;

  final int changes;
}

/// A box, in CSS pixels of the top viewport.
base class Bounds extends Decoded {
  Bounds.read(super.from)
    : x = from.need('x', Kinds.number),
      y = from.need('y', Kinds.number),
      width = from.need('width', Kinds.number),
      height = from.need('height', Kinds.number);

  final double x;

  final double y;

  final double width;

  final double height;
}

/// What an observer pushes, and an item of a poll's messages.
base class ObserverMessage extends Decoded {
  ObserverMessage.read(super.from)
    : observerId = from.need('observerId', Kinds.id),
      seq = from.need('seq', Kinds.integer),
      mutationCount = from.maybe('mutationCount', Kinds.integer) ?? 0,
      changedAt = from.maybe('changedAt', Kinds.number),
      url = from.maybe('url', Kinds.text),
      changes = from.maybe('changes', Kinds.list(from.part(Change.read))) ?? const [],
      text = from.maybe('text', Kinds.text) ?? '',
      pageText = from.maybe('pageText', Kinds.text),
      frames = from.maybe('frames', Kinds.list(from.part(Slot.read))) ?? const [],
      overflow = from.maybe('overflow', Kinds.flag) ?? false;

  final Object observerId;

  final int seq;

  final int mutationCount;

  /// Milliseconds since 1970.
  final double? changedAt;

  final String? url;

  final List<Change> changes;

  final String text;

  /// With includePageText: the whole page after these changes.
  final String? pageText;

  /// With joins: the frames of other origins after these changes.
  final List<Slot> frames;

  final bool overflow;
}

/// A node's state. A key is left out when it is empty or false.
base class NodeState extends Decoded {
  NodeState.read(super.from)
    : checked = from.maybe('checked', Tristate.read) ?? Tristate.off,
      pressed = from.maybe('pressed', Tristate.read) ?? Tristate.off,
      selected = from.maybe('selected', Kinds.flag) ?? false,
      expanded = from.maybe('expanded', Kinds.flag) ?? false,
      collapsed = from.maybe('collapsed', Kinds.flag) ?? false,
      disabled = from.maybe('disabled', Kinds.flag) ?? false,
      readonly = from.maybe('readonly', Kinds.flag) ?? false,
      required = from.maybe('required', Kinds.flag) ?? false,
      invalid = from.maybe('invalid', Kinds.flag) ?? false,
      focused = from.maybe('focused', Kinds.flag) ?? false,
      busy = from.maybe('busy', Kinds.flag) ?? false,
      modal = from.maybe('modal', Kinds.flag) ?? false,
      multiselectable = from.maybe('multiselectable', Kinds.flag) ?? false,
      filled = from.maybe('filled', Kinds.flag) ?? false,
      offscreen = from.maybe('offscreen', Kinds.flag) ?? false,
      scrollable = from.maybe('scrollable', Kinds.flag) ?? false,
      swipeable = from.maybe('swipeable', Kinds.flag) ?? false,
      clipped = from.maybe('clipped', Kinds.flag) ?? false,
      hidden = from.maybe('hidden', Kinds.flag) ?? false,
      current = from.maybe('current', Kinds.word),
      haspopup = from.maybe('haspopup', Kinds.word),
      live = from.maybe('live', Kinds.text),
      sort = from.maybe('sort', Kinds.text),
      orientation = from.maybe('orientation', Kinds.text),
      level = from.maybe('level', Kinds.integer),
      column = from.maybe('column', Kinds.integer),
      colspan = from.maybe('colspan', Kinds.integer),
      rowspan = from.maybe('rowspan', Kinds.integer),
      valuemin = from.maybe('valuemin', Kinds.number),
      valuemax = from.maybe('valuemax', Kinds.number);

  final Tristate checked;

  final Tristate pressed;

  final bool selected;

  final bool expanded;

  final bool collapsed;

  final bool disabled;

  final bool readonly;

  final bool required;

  final bool invalid;

  final bool focused;

  final bool busy;

  final bool modal;

  final bool multiselectable;

  final bool filled;

  final bool offscreen;

  final bool scrollable;

  final bool swipeable;

  final bool clipped;

  final bool hidden;

  final String? current;

  final String? haspopup;

  final String? live;

  final String? sort;

  final String? orientation;

  final int? level;

  final int? column;

  final int? colspan;

  final int? rowspan;

  final double? valuemin;

  final double? valuemax;
}

/// Where a frame of another origin is in its parent.
base class Slot extends Decoded {
  Slot.read(super.from)
    : ref = from.need('ref', Kinds.text),
      refPrefix = from.need('refPrefix', Kinds.text),
      placement = from.need('placement', Kinds.text),
      route = from.maybe('route', Kinds.list(Kinds.text)) ?? const [],
      place = from.maybe('place', Kinds.text) ?? '',
      line = from.maybe('line', Kinds.text) ?? '',
      path = from.maybe('path', Kinds.list(Kinds.integer)) ?? const [],
      isTarget = from.maybe('isTarget', Kinds.flag) ?? false;

  /// The ref of the frame's element.
  final String ref;

  /// How each ref and cursor from the frame begins.
  final String refPrefix;

  /// To be sent with each call in the frame.
  final String placement;

  /// A selector for each frame element on the way, in its own document.
  final List<String> route;

  /// What the method frames gives as `place` in that frame.
  final String place;

  /// The element's line in the text format, up to its ref.
  final String line;

  /// The element's place in the tree of this result.
  final List<int> path;

  final bool isTarget;
}
