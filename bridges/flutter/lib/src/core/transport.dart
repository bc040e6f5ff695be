// The requests that are out with the host. Each ends once: by its answer, its loss, a timeout, a dialog or the end.
import 'dart:async';

import 'errors.dart';
import 'strings.dart';

/// What to tell the page: OK or Cancel and, for a prompt, the text if there is one.
typedef DialogAnswer = ({bool accept, String? text});

const DialogAnswer _cancel = (accept: false, text: null);
const _probeEvery = Duration(milliseconds: 500);

Future<void> pause(int ms) => Future.delayed(Duration(milliseconds: ms));

final class Transport {
  Transport(this.timeoutMs, this._probe);

  final int timeoutMs;
  final Future<bool> Function() _probe;

  /// While an action enters a secret, which a dialog or a plugin's error may quote.
  bool hidesWords = false;
  final _pending = <Completer<Object?>>{};
  ({String message, Completer<DialogAnswer> answer})? _dialog;
  BridgeError? _ended;

  Future<Object?> ask(Future<Object?> Function() request) async {
    _checkReady();
    final answer = Completer<Object?>();
    _pending.add(answer);
    void give(Object? reply) => _pending.remove(answer) ? answer.complete(reply) : null;
    void fail(String code, String why) => _pending.remove(answer) ? answer.completeError(BridgeError(code, why)) : null;

    final timers = [
      Timer(Duration(milliseconds: timeoutMs), () => fail('timeout', 'the page did not answer in $timeoutMs ms')),
      // Android never answers a script that went with its document. Scripts answer in order, so a later one tells.
      Timer.periodic(_probeEvery, (_) => _probe().then((isAnswered) => isAnswered ? give(null) : null).ignore()),
    ];
    request()
        .then(give, onError: (Object error) => fail('no_reply', 'the script gave no reply${_words(error)}'))
        .ignore();
    try {
      return await answer.future;
    } finally {
      for (final timer in timers) {
        timer.cancel();
      }
    }
  }

  Future<DialogAnswer> dialogOpened(String message) {
    if (_ended != null) return Future.value(_cancel);
    _dialog?.answer.complete(_cancel);
    final dialog = _dialog = (message: message, answer: Completer<DialogAnswer>());
    _failAll(_blocked(message));
    return dialog.answer.future;
  }

  void answerDialog(DialogAnswer answer) {
    final open = _dialog ?? (throw _ended ?? const BridgeError('not_found', 'no dialog is open'));
    _dialog = null;
    open.answer.complete(answer);
  }

  /// A dialog that nobody can answer any longer must not block the page.
  void end(String why) {
    if (_dialog != null) answerDialog(_cancel);
    _failAll(_ended ??= BridgeError('gone', why));
  }

  void _checkReady() {
    if (_ended case final error?) throw error;
    if (_dialog case final open?) throw _blocked(open.message);
  }

  void _failAll(BridgeError error) {
    for (final answer in _pending) {
      answer.completeError(error);
    }
    _pending.clear();
  }

  String _words(Object words) => hidesWords ? '' : ': ${excerpt(words)}';

  BridgeError _blocked(String message) =>
      BridgeError('dialog_open', 'a dialog is open${_words(message)}. Answer it with handleDialog.');
}
