// Generated from protocol/ by `make generate`. Do not edit.
// dart format off
part of '../bridge.dart';

abstract class _Methods {
  Future<Snapshot> _snapshot(Wire Function() makeOptions);

  Stream<Update> _observe(Wire Function() makeOptions);

  /// [entered] names the parameter that holds what the action enters.
  Future<Outcome> _act(String method, Wire Function() makeParams, [String? entered]);

  /// Reads the page.
  ///
  /// - [mode]: How much of the page to keep.
  /// - [includeBounds]: Give each node's box.
  /// - [includeAppearance]: Give colours, the shapes of an SVG, and icons.
  /// - [includeTextBounds]: Give each plain text's box.
  /// - [includeAttributes]: Give id, href, type, role, alt, title, aria-* and data-*.
  /// - [includeSelectors]: Give each node's CSS selector and XPath.
  /// - [includeHidden]: Keep hidden elements, marked hidden.
  /// - [includeUrls]: Show link targets in the text format.
  /// - [includeTextNodes]: Keep plain text.
  /// - [includeSelectOptions]: List the options of each select.
  /// - [pruneCustomElementWrappers]: Drop custom elements that only wrap others.
  /// - [excludeLikelyAds]: Drop what looks like advertising.
  /// - [excludeLikelyBoilerplate]: Drop menus, sidebars and footers.
  /// - [viewportOnly]: Keep only what is on the screen.
  /// - [maxTextLength]: Shorten longer strings; 0 means no limit.
  /// - [maxChars]: The most characters of text or JSON.
  /// - [maxNodes]: The most nodes in one reply.
  /// - [root]: Read only this element: a selector or a ref.
  /// - [cursor]: Read on from the nextCursor of a reply that a budget cut.
  /// - [redact]: A selector for more elements to treat as secret.
  /// - [reveal]: A selector for fields to show although they look secret.
  Future<Snapshot> snapshot({
    SnapshotMode mode = SnapshotMode.compact,
    bool includeBounds = false,
    bool includeAppearance = false,
    bool includeTextBounds = false,
    bool includeAttributes = false,
    bool includeSelectors = false,
    bool includeHidden = false,
    bool includeUrls = false,
    bool includeTextNodes = true,
    bool includeSelectOptions = true,
    bool pruneCustomElementWrappers = true,
    bool excludeLikelyAds = false,
    bool excludeLikelyBoilerplate = false,
    bool viewportOnly = false,
    int maxTextLength = 240,
    int? maxChars,
    int maxNodes = 100000,
    String? root,
    String? cursor,
    List<String> redact = const [],
    List<String> reveal = const [],
  }) => _snapshot(() => {
    'mode': mode.word,
    'includeBounds': includeBounds,
    'includeAppearance': includeAppearance,
    'includeTextBounds': includeTextBounds,
    'includeAttributes': includeAttributes,
    'includeSelectors': includeSelectors,
    'includeHidden': includeHidden,
    'includeUrls': includeUrls,
    'includeTextNodes': includeTextNodes,
    'includeSelectOptions': includeSelectOptions,
    'pruneCustomElementWrappers': pruneCustomElementWrappers,
    'excludeLikelyAds': excludeLikelyAds,
    'excludeLikelyBoilerplate': excludeLikelyBoilerplate,
    'viewportOnly': viewportOnly,
    'maxTextLength': atLeast(0, 'maxTextLength', maxTextLength),
    'maxChars': atLeast(1, 'maxChars', maxChars),
    'maxNodes': atLeast(1, 'maxNodes', maxNodes),
    'root': notBlank('root', root),
    'cursor': notBlank('cursor', cursor),
    'redact': [for (final each in redact) notBlank('redact', each)],
    'reveal': [for (final each in reveal) notBlank('reveal', each)],
  });

  /// Follows the page, across navigations, while the stream has a listener. The first update is a reset.
  ///
  /// Each new kind of failure, such as a denied origin, is one error in the stream, and the observer goes on trying.
  ///
  /// - [mode]: How much of the page to keep.
  /// - [includeBounds]: Give each node's box.
  /// - [includeAppearance]: Give colours, the shapes of an SVG, and icons.
  /// - [includeTextBounds]: Give each plain text's box.
  /// - [includeAttributes]: Give id, href, type, role, alt, title, aria-* and data-*.
  /// - [includeSelectors]: Give each node's CSS selector and XPath.
  /// - [includeHidden]: Keep hidden elements, marked hidden.
  /// - [includeUrls]: Show link targets in the text format.
  /// - [includeTextNodes]: Keep plain text.
  /// - [includeSelectOptions]: List the options of each select.
  /// - [pruneCustomElementWrappers]: Drop custom elements that only wrap others.
  /// - [excludeLikelyAds]: Drop what looks like advertising.
  /// - [excludeLikelyBoilerplate]: Drop menus, sidebars and footers.
  /// - [viewportOnly]: Keep only what is on the screen.
  /// - [maxTextLength]: Shorten longer strings; 0 means no limit.
  /// - [maxChars]: The most characters of text or JSON.
  /// - [maxNodes]: The most nodes in one reply.
  /// - [root]: Read only this element: a selector or a ref.
  /// - [cursor]: Read on from the nextCursor of a reply that a budget cut.
  /// - [redact]: A selector for more elements to treat as secret.
  /// - [reveal]: A selector for fields to show although they look secret.
  /// - [debounceMs]: An observer reports once the page has been quiet this long.
  /// - [maxWaitMs]: An observer reports after this long even on a busy page.
  Stream<Update> observe({
    SnapshotMode mode = SnapshotMode.compact,
    bool includeBounds = false,
    bool includeAppearance = false,
    bool includeTextBounds = false,
    bool includeAttributes = false,
    bool includeSelectors = false,
    bool includeHidden = false,
    bool includeUrls = false,
    bool includeTextNodes = true,
    bool includeSelectOptions = true,
    bool pruneCustomElementWrappers = true,
    bool excludeLikelyAds = false,
    bool excludeLikelyBoilerplate = false,
    bool viewportOnly = false,
    int maxTextLength = 240,
    int? maxChars,
    int maxNodes = 100000,
    String? root,
    String? cursor,
    List<String> redact = const [],
    List<String> reveal = const [],
    int debounceMs = 50,
    int maxWaitMs = 500,
  }) => _observe(() => {
    'mode': mode.word,
    'includeBounds': includeBounds,
    'includeAppearance': includeAppearance,
    'includeTextBounds': includeTextBounds,
    'includeAttributes': includeAttributes,
    'includeSelectors': includeSelectors,
    'includeHidden': includeHidden,
    'includeUrls': includeUrls,
    'includeTextNodes': includeTextNodes,
    'includeSelectOptions': includeSelectOptions,
    'pruneCustomElementWrappers': pruneCustomElementWrappers,
    'excludeLikelyAds': excludeLikelyAds,
    'excludeLikelyBoilerplate': excludeLikelyBoilerplate,
    'viewportOnly': viewportOnly,
    'maxTextLength': atLeast(0, 'maxTextLength', maxTextLength),
    'maxChars': atLeast(1, 'maxChars', maxChars),
    'maxNodes': atLeast(1, 'maxNodes', maxNodes),
    'root': notBlank('root', root),
    'cursor': notBlank('cursor', cursor),
    'redact': [for (final each in redact) notBlank('redact', each)],
    'reveal': [for (final each in reveal) notBlank('reveal', each)],
    'debounceMs': atLeast(0, 'debounceMs', debounceMs),
    'maxWaitMs': atLeast(0, 'maxWaitMs', maxWaitMs),
  });

  /// Taps a node.
  Future<Outcome> click(Object node, {bool native = false}) => _act('click', () => {
    'ref': targetToWire(node),
    'native': native,
  });

  /// Taps a point, in CSS pixels of the top viewport.
  Future<Outcome> clickAt(num x, num y, {bool native = false}) => _act('clickAt', () => {
    'x': finite('x', x),
    'y': finite('y', y),
    'native': native,
  });

  /// Replaces the content of a field or an editor, or sets a slider or a date.
  ///
  /// [text] is a string, a number or a [SecretName].
  Future<Outcome> fill(Object node, Object text) => _act('fill', () => {
    'ref': targetToWire(node),
    'text': text,
  }, 'text');

  /// Adds keystrokes to what a field or an editor holds.
  ///
  /// [text] is a string, a number or a [SecretName].
  Future<Outcome> type(Object node, Object text) => _act('type', () => {
    'ref': targetToWire(node),
    'text': text,
  }, 'text');

  /// Chooses options by label or by value.
  Future<Outcome> select(Object node, List<String> options) => _act('select', () => {
    'ref': targetToWire(node),
    'options': [...options],
  });

  /// Sets a checkbox, a radio or a switch.
  Future<Outcome> check(Object node, {bool checked = true}) => _act('check', () => {
    'ref': targetToWire(node),
    'checked': checked,
  });

  /// Presses a key such as `Enter` or `Shift+Tab` on a node or, with no node, on whatever has the focus.
  Future<Outcome> press(Object? node, String key) => _act('press', () => {
    'ref': targetToWire(node),
    'key': key,
  });

  /// Scrolls the page or a box. With a node and no distance, brings the node into view.
  Future<Outcome> scroll({Object? node, num dx = 0, num dy = 0}) => _act('scroll', () => {
    'ref': targetToWire(node),
    'dx': finite('dx', dx),
    'dy': finite('dy', dy),
  });

  /// Moves the pointer onto a node.
  Future<Outcome> hover(Object node) => _act('hover', () => {
    'ref': targetToWire(node),
  });

  /// Drags a node onto a target, or by a distance.
  Future<Outcome> drag(Object source, {Object? target, num dx = 0, num dy = 0}) => _act('drag', () => {
    'ref': targetToWire(source),
    'target': targetToWire(target),
    'dx': finite('dx', dx),
    'dy': finite('dy', dy),
  });

  /// Holds a finger on a node.
  Future<Outcome> longPress(Object node, {int durationMs = 600}) => _act('longPress', () => {
    'ref': targetToWire(node),
    'durationMs': atLeast(1, 'durationMs', durationMs),
  });

  /// Taps a node twice.
  Future<Outcome> doubleClick(Object node) => _act('doubleClick', () => {
    'ref': targetToWire(node),
  });

  /// Makes a quick stroke on a node or, with no node, in the middle of the screen.
  Future<Outcome> swipe({Object? node, num dx = 0, num dy = 0}) => _act('swipe', () => {
    'ref': targetToWire(node),
    'dx': finite('dx', dx),
    'dy': finite('dy', dy),
  });

  /// Moves two fingers apart or together on a node.
  Future<Outcome> pinch(Object node, num scale) => _act('pinch', () => {
    'ref': targetToWire(node),
    'scale': finite('scale', scale),
  });

  /// Scrolls until a matching node exists and shows, in a virtual or an infinite list too, and gives that node.
  Future<Node?> scrollTo({String? role, String? name, String? text, Object? within}) => _act('scrollTo', () => {
    'role': role,
    'name': name,
    'text': text,
    'within': targetToWire(within),
  }).then((outcome) => outcome.node);

  /// Taps a file input, or the button that opens one, and chooses these files.
  Future<Outcome> upload(Object node, List<UploadFile> files) => _act('upload', () => {
    'ref': targetToWire(node),
    'files': filesToWire(files),
  });
}
