// Navigation and JavaScript dialogs.
import '../generated/tables.dart';
import 'actor.dart';
import 'errors.dart';
import 'reader.dart';
import 'session.dart';
import 'strings.dart';
import 'transport.dart';

const _unreadable = {'origin_denied', 'load_failed'};

final class Browsing {
  Browsing(this._session, this._actor);

  final Session _session;
  final Actor _actor;

  /// A failed load is `no_reply` here, as on the other hosts.
  Future<Reader> navigate(String url, [int? maxTokens]) async {
    if (!navigableUrl.hasMatch(url) && !(appUrl.hasMatch(url) && _session.host.origins.names(url))) {
      final message =
          "give a whole http, https or file URL, one of the app's own scheme, or about:blank, not ${excerpt(url)}";
      throw BridgeError('bad_request', message, Dispatched.no);
    }
    if (!_session.host.origins.allows(url)) {
      throw BridgeError('origin_denied', '${excerpt(url)} is not in allowedOrigins', Dispatched.no);
    }
    try {
      return await _go('navigate', url, maxTokens);
    } on BridgeError catch (error) {
      if (error.code != 'load_failed') rethrow;
      throw BridgeError('no_reply', error.message, error.dispatched);
    }
  }

  Future<Reader> back([int? maxTokens]) => _go('back', null, maxTokens);

  Future<Reader?> handleDialog(DialogAnswer answer, [int? maxTokens]) => _actor.inTurn(() async {
    if (answer.text != null && !answer.accept) throw badRequest('text goes with accept');
    final started = _actor.interrupted;
    _session.transport.answerDialog(answer);
    _actor.interrupted = null;
    return started == null ? null : _actor.finish(started, maxTokens);
  });

  Future<Reader> _go(String method, String? url, int? maxTokens) => _actor.inTurn(() async {
    try {
      return await _actor.dispatch(method, {'url': url}, maxTokens: maxTokens);
    } on BridgeError catch (error) {
      if (!_unreadable.contains(error.code) || error.dispatched != Dispatched.no) rethrow;
    }
    await dispatched(Dispatched.unknown, () => _leaveUnreadablePage(url));
    return _actor.arrive(maxTokens);
  });

  Future<void> _leaveUnreadablePage(String? url) async {
    _actor.sightings.clear();
    _session.host.leave(url).ignore();
    for (final clock = Stopwatch()..start(); clock.elapsedMilliseconds < _session.transport.timeoutMs;) {
      await pause(retryMs);
      _actor.checkLoaded();
      if (await unless({..._unreadable, ...lost}, () => _session.call('install', {})) != null) return;
    }
    await _session.call('install', {});
  }
}
