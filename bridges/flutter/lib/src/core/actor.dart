// The two steps of an action: dispatch it once, then ask for its outcome until the page has settled.
import '../generated/messages.dart';
import '../generated/tables.dart';
import 'errors.dart';
import 'reader.dart';
import 'secrets.dart';
import 'session.dart';
import 'sightings.dart';
import 'transport.dart';

const _refusedBeforeDispatch = {'bad_request', 'stale_ref', 'not_installed', 'origin_denied', 'load_failed'};
const _pollMs = 30;
const _navigationGraceMs = 5000;

/// An action that awaits its outcome. It has no id if its first reply never came.
typedef StartedAction = ({Object? id, String? startedIn});

/// With `maxTokens`, an outcome also comes as a tool's reply.
final class Actor {
  Actor(this._session);

  final Session _session;
  final sightings = Sightings();

  /// The action that a dialog held up.
  StartedAction? interrupted;
  bool isActing = false;
  Future<void>? _lastTurn;

  /// Runs [work] once each earlier action has its outcome or its error. The page settles one action at a time.
  Future<T> inTurn<T>(Future<T> Function() work) {
    final turn = Future.value(_lastTurn).then((_) {
      isActing = true;
      return work().whenComplete(() => isActing = false);
    });
    _lastTurn = turn.then<void>((_) {}, onError: (Object _) {});
    // A future of its own, so that an error which the caller ignores is still reported.
    return turn.then((result) => result);
  }

  /// Sends the action, at most once, and finishes it. [entry] is what [params] enter into a field.
  Future<Reader> dispatch(String method, Wire params, {Entry? entry, int? maxTokens}) async {
    // A script that is sent to a page behind a dialog would run whenever the user answers that.
    await dispatched(Dispatched.no, () => _session.read('install', {}));
    final startedIn = _session.documentId;
    interrupted = null;
    sightings.clear();
    _session.transport.hidesWords = entry != null;
    final Reader first;
    final Object id;
    try {
      first = await _session.call(method, {
        ..._session.settling,
        ...params,
        'origins': entry?.only?.allowed,
      }, entry?.only);
      // The runtime refused a tool's arguments, or gave a preview.
      if (method == 'tool' && first.wire.containsKey('reply')) return first;
      id = Started.read(first).id;
    } on BridgeError catch (error) {
      final answer =
          error.dispatched ?? (_refusedBeforeDispatch.contains(error.code) ? Dispatched.no : Dispatched.unknown);
      if (entry != null && answer != Dispatched.no) _session.secrets.remember(entry, null);
      return _withoutReply(BridgeError(error.code, error.message, answer), startedIn, maxTokens);
    }
    if (entry != null && first.wire['secret'] != false) _session.secrets.remember(entry, _session.documentId);
    try {
      return await finish((id: id, startedIn: _session.documentId), maxTokens);
    } on BridgeError catch (error) {
      // A dialog may stand between two of the action's events, and a host that isn't told can't tell it from a slow page.
      if (!const {'dialog_open', 'timeout'}.contains(error.code)) rethrow;
      throw BridgeError(error.code, error.message, Dispatched.unknown);
    }
  }

  /// The outcome of an action that was dispatched.
  Future<Reader> finish(StartedAction started, int? maxTokens) async {
    try {
      final outcome = await dispatched(Dispatched.yes, () => settle(started, _session.limitMs, maxTokens));
      _session.transport.hidesWords = false;
      return outcome;
    } on BridgeError catch (error) {
      _keepIfInterrupted(started, error);
      rethrow;
    }
  }

  /// The outcome of an action that is known to have navigated.
  Future<Reader> arrive(int? maxTokens) async =>
      finish(await dispatched(Dispatched.yes, () => watch({'arrived': true})), maxTokens);

  Future<StartedAction> watch(Wire params) async {
    final first = await _session.read('watch', {..._session.settling, ...params}, maxLosses);
    return (id: Started.read(first).id, startedIn: _session.documentId);
  }

  Future<Reader> settle(StartedAction started, int limitMs, [int? maxTokens]) async {
    final allowed = limitMs + _navigationGraceMs + _session.transport.timeoutMs;
    final params = {'id': started.id, 'startedIn': started.startedIn, 'maxTokens': maxTokens};
    for (var polls = 0, clock = Stopwatch()..start(); clock.elapsedMilliseconds < allowed; polls++) {
      await pause(firstPollsMs.elementAtOrNull(polls) ?? _pollMs);
      checkLoaded();
      final result = await _session.read('settle', {...params, ...sightings.toParams()}, maxLosses);
      if (!result.need('done', Kinds.flag)) continue;
      sightings.expectEchoes(result.wire);
      return result;
    }
    throw BridgeError('timeout', 'the page did not settle in $allowed ms. Take a snapshot to see where it stands.');
  }

  void checkLoaded() {
    final why = sightings.loadFailure;
    sightings.loadFailure = null;
    if (why != null)
      throw BridgeError('load_failed', _session.secrets.hide('the page did not load: $why'), Dispatched.yes);
  }

  /// So that `handleDialog` can give its outcome.
  void _keepIfInterrupted(StartedAction started, BridgeError error) {
    if (error.code == 'dialog_open' && error.dispatched != Dispatched.no) interrupted = started;
  }

  /// An action whose reply was lost with its document has navigated. Any other failure stands.
  Future<Reader> _withoutReply(BridgeError error, String? startedIn, int? maxTokens) async {
    final isLost = error.dispatched == Dispatched.unknown && lost.contains(error.code);
    for (var i = 0; isLost && i < 3; i++) {
      await pause(retryMs);
      await dispatched(Dispatched.unknown, () => _session.read('install', {}));
      if (_session.documentId != startedIn) return arrive(maxTokens);
    }
    _keepIfInterrupted((id: null, startedIn: startedIn), error);
    throw error;
  }
}
