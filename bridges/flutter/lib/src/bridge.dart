import 'core/actor.dart';
import 'core/browsing.dart';
import 'core/errors.dart';
import 'core/host.dart';
import 'core/nodes.dart';
import 'core/observation.dart';
import 'core/origins.dart';
import 'core/reader.dart';
import 'core/secrets.dart';
import 'core/session.dart';
import 'core/sightings.dart';
import 'core/transport.dart';
import 'core/uploads.dart';
import 'core/waiting.dart';
import 'generated/messages.dart';
import 'generated/tables.dart';
import 'snapshot.dart';
import 'tools/options.dart';
import 'tools/reply.dart';
import 'tools/runner.dart';
import 'tools/single.dart';

part 'generated/methods.dart';

/// A bridge over any way to run a script in a page and get its result.
///
/// - [allowedOrigins]: The origins whose pages may be read and acted on, or `['*']` for all.
/// - [timeoutMs]: The longest wait for one script.
/// - [quietMs], [limitMs]: The least quiet before an outcome, and the longest wait for a page to settle.
/// - [redact], [reveal]: Selectors for more secrets, and for fields to show although they look secret.
/// - [secrets]: What `fill`, `type` and the tools can enter by name.
/// - [offeredFiles]: The files that a model may upload.
/// - [channelName]: The JavaScript channel whose messages you pass to [Bridge.takePush]. Without one, observers poll.
/// - [frameOrigins]: Any is `unsupported`, because a script runs in the top frame only.
Bridge attach(
  Evaluate evaluate, {
  required List<String> allowedOrigins,
  int timeoutMs = 10000,
  int? quietMs,
  int limitMs = defaultLimitMs,
  List<String> redact = const [],
  List<String> reveal = const [],
  Map<String, Secret> secrets = const {},
  List<UploadFile> offeredFiles = const [],
  String? channelName,
  List<String> frameOrigins = const [],
}) {
  if (frameOrigins.isNotEmpty) throw const BridgeError('unsupported', "this host can't enter frames of other origins");
  final session = Session(
    Host(evaluate, Origins(allowedOrigins), notBlank('channelName', channelName)),
    Secrets(secrets),
    timeoutMs: atLeast(1, 'timeoutMs', timeoutMs),
    quietMs: atLeast(0, 'quietMs', quietMs),
    limitMs: atLeast(0, 'limitMs', limitMs),
    redact: [for (final each in redact) notBlank('redact', each)],
    reveal: [for (final each in reveal) notBlank('reveal', each)],
  );
  return Bridge._(session, [...offeredFiles]);
}

/// A page to read and act on. Every failure is a [BridgeError], and no action is ever sent twice.
///
/// An action's target is a [Node], its ref, or a selector that matches one element.
interface class Bridge extends _Methods {
  Bridge._(this._session, this._offered) : _actor = Actor(_session);

  final Session _session;
  final Actor _actor;
  final List<UploadFile> _offered;
  late final _browsing = Browsing(_session, _actor);
  late final _tools = SingleCalls(_session, _actor, _browsing, _offered);
  final _observations = <Observation>{};

  /// The profile, the confirmation hook and the dry run of [runTool].
  ToolOptions toolOptions = const ToolOptions();

  /// Waits for a match and gives the first, or with [gone] until there is none. [text] is a part of what it says.
  Future<Node?> waitFor({String? role, String? name, String? text, bool gone = false, int timeoutMs = waitMs}) async =>
      waitForMatch(_session, {'role': role, 'name': name, 'text': text}, gone, atLeast(0, 'timeoutMs', timeoutMs));

  Future<void> waitUntilQuiet({int? quietMs, int timeoutMs = waitMs}) async =>
      waitForQuiet(_session, _actor, atLeast(0, 'quietMs', quietMs), atLeast(1, 'timeoutMs', timeoutMs));

  /// The main content as Markdown, without menus and banners. With [root], a ref or a selector, all of that element.
  Future<PageContent> read({String? root, int? maxChars, String? cursor, bool includeUrls = true}) async {
    final options = {'root': root, 'maxChars': maxChars, 'cursor': cursor, 'includeUrls': includeUrls};
    return PageContent.read(await _session.read('read', {...options, ..._session.secrecy}));
  }

  /// The page's console errors, exceptions and failed requests. It needs the early script.
  Future<List<String>> logs() async => Logs.read(await _session.read('logs', {'redact': _session.redact})).logs;

  Future<Outcome> navigate(String url) async => _outcome(await _browsing.navigate(url));

  Future<Outcome> back() async => _outcome(await _browsing.back());

  /// Answers the dialog that [dialogOpened] told of. Gives the outcome of the action that it interrupted, if any.
  Future<Outcome?> handleDialog({bool accept = true, String? text}) async {
    final result = await _browsing.handleDialog((accept: accept, text: text));
    return result == null ? null : _outcome(result);
  }

  /// Runs a model's call of one of the `toolDefinitions`. [input] is its arguments, as a map or as JSON.
  Future<ToolResult> runTool(String name, Object? input, {int maxTokens = defaultBudget}) async =>
      ToolRunner(_tools, toolOptions, atLeast(minBudget, 'maxTokens', maxTokens)).run(name, input);

  /// Ends this bridge and its observers, and cancels a dialog that it holds.
  void close() {
    for (final observation in [..._observations]) {
      observation.close();
    }
    _session.transport.end('this bridge is closed');
  }

  // A script can't see what follows. Tell the bridge where your plugin tells you.

  void loadStarted() {
    _actor.sightings.setLoading(true);
    takePush();
  }

  /// A navigation has ended, with or without a new page.
  void loadEnded() {
    _actor.sightings.setLoading(false);
    takePush();
  }

  void loadFailed(String reason) {
    _actor.sightings.loadFailure = reason;
    takePush();
  }

  /// Whether an action is under way, so that a dialog which opens now is its doing and not the user's.
  bool get isActing => _actor.isActing;

  /// An alert, confirm or prompt blocks the page. The result comes when [handleDialog] is called.
  Future<DialogAnswer> dialogOpened(String message) => _session.transport.dialogOpened(message);

  void windowOpened(String url) => _actor.sightings.see(Sighting.opened, url);

  void downloadStarted(String fileName) {
    _actor.sightings.see(Sighting.download, fileName);
    loadEnded();
  }

  /// A message has come through the channel. A page can forge one, so the observers ask for their news themselves.
  void takePush() {
    for (final observation in _observations) {
      observation.prompt();
    }
  }

  @override
  Future<Snapshot> _snapshot(Wire Function() makeOptions) async =>
      Snapshot.read(await _session.read('snapshot', _session.reading(makeOptions())));

  @override
  Stream<Update> _observe(Wire Function() makeOptions) => Observation(_session, makeOptions, _observations).updates;

  @override
  Future<Outcome> _act(String method, Wire Function() makeParams, [String? entered]) async {
    final (params, entry) = await dispatched(Dispatched.no, () {
      final params = makeParams();
      if (params['native'] == true) {
        throw const BridgeError('unsupported', 'this host runs scripts only, so it has no native tap');
      }
      if (entered == null) return (params, null);
      final entry = _session.secrets.resolve(params[entered], adds: method == 'type');
      return ({...params, entered: entry.text}, entry);
    });
    return _outcome(await _actor.inTurn(() => _actor.dispatch(method, params, entry: entry)));
  }

  Future<Outcome> _outcome(Reader result) => dispatched(Dispatched.yes, () => Outcome.read(result));
}
