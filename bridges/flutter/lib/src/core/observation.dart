// Keeps a snapshot current from an observer's numbered changes, and starts afresh where they can't be trusted.
import 'dart:async';

import '../generated/messages.dart';
import '../snapshot.dart';
import 'errors.dart';
import 'patch.dart';
import 'reader.dart';
import 'session.dart';
import 'transport.dart';

final class Update {
  Update(this.snapshot, this.changes, this.text, {required this.reset});

  /// The page after this update, with its whole text.
  final Snapshot snapshot;
  final List<Change> changes;

  /// The changes as lines, or after a reset the whole page.
  final String text;

  /// The observer began, the page navigated, or changes were lost. Go on from [snapshot].
  final bool reset;
}

const _pollMs = 100;
const _failedMs = 1000;
const _restMs = 10;

/// A page can forge a push, so none is read. It only prompts a poll, which the allow-list guards.
final class Observation {
  Observation(this._session, this._makeOptions, this._open);

  final Session _session;
  final Wire Function() _makeOptions;
  final Set<Observation> _open;
  final _globalName = '__AXBRIDGE_OBSERVER_${randomId()}__';
  late final _updates = StreamController<Update>(onListen: _follow, onResume: prompt, onCancel: close);
  late Snapshot _snapshot;

  /// None while there is no observer to go on from.
  Object? _observerId;
  var _seq = 0;
  var _pushes = false;
  String? _failure;
  var _prompted = Completer<void>();

  Stream<Update> get updates => _updates.stream;

  /// Asks for a poll soon. It is cheap however often a page calls it.
  void prompt() => _prompted.isCompleted ? null : _prompted.complete();

  void close() {
    // A page that has gone took its observer with it.
    if (_open.remove(this)) _session.call('disconnect', {'globalName': _globalName}).ignore();
    _updates.close().ignore();
    prompt();
  }

  Future<void> _follow() async {
    for (_open.add(this); !_updates.isClosed; await _idle()) {
      try {
        if (!_updates.isPaused) await _fetch();
        _failure = null;
      } on BridgeError catch (error) {
        if (error.code != _failure && !_updates.isClosed) _updates.addError(error);
        if (const {'bad_request', 'gone'}.contains(error.code)) close();
        _failure = error.code;
        _observerId = null;
      }
    }
  }

  /// With pushes there is no idle poll, because on iOS each script uses up the user's own activation.
  Future<void> _idle() async {
    final isFailing = _failure != null;
    final timer = _pushes && !isFailing ? null : Timer(Duration(milliseconds: isFailing ? _failedMs : _pollMs), prompt);
    await _prompted.future;
    timer?.cancel();
    if (!_updates.isClosed) await pause(_restMs);
    _prompted = Completer();
  }

  Future<void> _fetch() async {
    Future<bool> poll() async => _take(await _session.read('poll', {'globalName': _globalName, 'after': _seq}));
    if (_observerId != null && await unless({'not_found', 'no_reply', 'limit'}, poll) == true) return;
    if (!_updates.isClosed) await _install();
  }

  /// Whether the poll led on from the snapshot with nothing missing.
  bool _take(Reader result) {
    final Polled(:observerId, :seq, :snapshot, :messages) = Polled.read(result);
    if (observerId != _observerId) return false;
    if (snapshot != null) _reset(Reader(snapshot.toJson(), result.documentId), seq);
    for (final ObserverMessage(:seq, :overflow, :url, :changes, :text, :pageText) in messages) {
      if (overflow || seq != _seq + 1 || pageText == null) return false;
      final tree = applyChanges(_snapshot.tree, changes);
      final news = {'tree': tree, 'text': pageText, 'url': url ?? _snapshot.url, 'title': tree['name'] ?? ''};
      // The counts are those of the tree before.
      final after = Reader({..._snapshot.toJson(), ...news}..remove('counts'), result.documentId);
      _emit(Update(Snapshot.read(after), changes, text, reset: false), seq);
    }
    return _seq == seq;
  }

  /// A channel reaches only the pages that load after the app has added it. Any other is polled.
  Future<void> _install() async {
    final params = {..._session.reading(_makeOptions()), 'includePageText': true, 'globalName': _globalName};
    final channel = {'channel': 'flutter', 'channelName': _session.host.channelName};
    final pushing =
        _session.host.channelName == null
            ? null
            : await unless({'unsupported'}, () => _session.read('observe', {...params, ...channel}));
    final result = pushing ?? await _session.read('observe', params);
    final first = Polled.read(result);
    _pushes = pushing != null;
    _observerId = first.observerId;
    _reset(result, first.seq);
    // The stream ended while the runtime was being installed.
    if (_updates.isClosed) await _session.call('disconnect', {'globalName': _globalName});
  }

  void _reset(Reader result, int seq) {
    if (!result.wire.keys.toSet().containsAll(const ['tree', 'text'])) throw malformed('it lacks the tree or the text');
    final snapshot = Snapshot.read(result);
    _emit(Update(snapshot, const [], snapshot.text, reset: true), seq);
  }

  void _emit(Update update, int seq) {
    _snapshot = update.snapshot;
    _seq = seq;
    if (!_updates.isClosed) _updates.add(update);
  }
}
