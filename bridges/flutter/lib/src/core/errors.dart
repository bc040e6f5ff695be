import 'dart:async';

import '../generated/tables.dart';

/// Whether an action's events reached the page. Read it before you repeat an action.
enum Dispatched { yes, no, unknown }

final class BridgeError implements Exception {
  const BridgeError(this.code, this.message, [this.dispatched]);

  /// Such as `stale_ref`. Later versions may add codes.
  final String code;
  final String message;
  final Dispatched? dispatched;

  @override
  String toString() => 'BridgeError $code: $message';
}

BridgeError badRequest(String message) => BridgeError('bad_request', message);
BridgeError malformed(String why) => BridgeError('no_reply', 'the reply is malformed: $why');
const tooDeep = BridgeError('limit', 'the reply nests more than $maxNodeDepth nodes deep');

/// The codes of a reply that went with its document.
const lost = {'no_reply', 'not_installed'};

/// Null after an error with one of these codes.
Future<T?> unless<T>(Set<String> codes, Future<T> Function() work) async {
  try {
    return await work();
  } on BridgeError catch (error) {
    if (codes.contains(error.code)) return null;
    rethrow;
  }
}

/// Gives this answer to each error that has none.
Future<T> dispatched<T>(Dispatched answer, FutureOr<T> Function() work) async {
  try {
    return await work();
  } on BridgeError catch (error, stack) {
    Error.throwWithStackTrace(BridgeError(error.code, error.message, error.dispatched ?? answer), stack);
  }
}

T atLeast<T extends int?>(int least, String name, T value) =>
    value != null && (value < least || value > 0x7fffffff)
        ? throw badRequest('$name must be $least or more, and below 2^31')
        : value;

num finite(String name, num value) => value.isFinite ? value : throw badRequest('$name must be a finite number');

String? notBlank(String name, String? value) =>
    value?.trim() == '' ? throw badRequest('$name must not be blank') : value;
