// A bridge's state, and its calls to the runtime.
import 'dart:math';

import 'errors.dart';
import 'host.dart';
import 'origins.dart';
import 'reader.dart';
import 'reply.dart';
import 'secrets.dart';
import 'transport.dart';

const retryMs = 100;
const maxLosses = 20;
const _tries = 4;

/// A page can forge its count of refs. This leaves the next page room to count on.
const _maxFirstRef = 1000000000;

String randomId() => [for (var i = 0; i < 3; i++) Random().nextInt(1 << 30).toRadixString(36)].join();

final class Session {
  Session(
    this.host,
    this.secrets, {
    required int timeoutMs,
    required this.limitMs,
    required this.quietMs,
    required this.redact,
    required this.reveal,
  }) : transport = Transport(timeoutMs, host.probe);

  final Host host;
  final Secrets secrets;
  final Transport transport;
  final int limitMs;
  final int? quietMs;
  final List<String?> redact, reveal;
  String? documentId;

  /// The runtime remembers what each ref meant when it was last given to this caller.
  final _caller = randomId();
  var _nextRef = 1;

  /// What each call that reads the page is sent with, and each action.
  Wire get secrecy => {'redact': redact, 'reveal': reveal};
  Wire get settling => {...secrecy, 'limitMs': limitMs, 'quietMs': quietMs};

  /// Naming one more secret must not reveal those that the bridge was told to keep.
  Wire reading(Wire options) => {
    ...options,
    'redact': [...redact, ...options['redact'] as List<Object?>],
    'reveal': [...reveal, ...options['reveal'] as List<Object?>],
    'format': 'text',
    'includeTree': true,
  };

  /// Calls a method that is safe to repeat, through the replies that a navigation loses.
  Future<Reader> read(String method, Wire params, [int tries = _tries]) async {
    for (; tries > 1; tries--) {
      if (await unless(lost, () => call(method, params)) case final result?) return result;
      await pause(retryMs);
    }
    return call(method, params);
  }

  /// Runs any method at most once, installing the runtime first where the document lacks it.
  Future<Reader> call(String method, Wire params, [Origins? only]) async {
    for (var i = 0; i < _tries; i++) {
      final sent = {...params, 'firstRef': _nextRef, 'caller': _caller};
      final result = await unless({'not_installed'}, () => _evaluate(() => host.call(method, sent, only)));
      if (result != null) return result;
      await unless(lost, () => _evaluate(host.install));
    }
    throw const BridgeError('not_installed', 'the page keeps reloading, or removes the runtime');
  }

  Future<Reader> _evaluate(Future<Object?> Function() request) async {
    final Reader result;
    try {
      result = decodeResult(await transport.ask(request));
    } on BridgeError catch (error) {
      throw BridgeError(error.code, secrets.hide(error.message), error.dispatched);
    }
    secrets.scrub(result);
    if (result.wire['nextRef'] case final int next) _nextRef = next.clamp(_nextRef, _maxFirstRef);
    documentId = result.documentId ?? documentId;
    return result;
  }
}
