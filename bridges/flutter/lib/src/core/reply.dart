// Decodes the string that a script gave.
import 'dart:convert';

import '../generated/messages.dart';
import '../generated/tables.dart';
import 'errors.dart';
import 'reader.dart';
import 'strings.dart';

/// Replaces each string in place. A node takes two levels: its object and its children.
Object? mapStrings(Object? value, String Function(String text, String key) change, [String key = '', int depth = 0]) {
  if (depth > 2 * maxNodeDepth + 8) throw tooDeep;
  if (value is String) return change(value, key);
  if (value is Wire) value.updateAll((key, member) => mapStrings(member, change, key, depth + 1));
  if (value is List<Object?>) value.setAll(0, [for (final item in value) mapStrings(item, change, '', depth + 1)]);
  return value;
}

Object? _parse(String text) {
  try {
    return jsonDecode(text.trim());
  } on FormatException {
    throw malformed('it is not JSON, or is cut off');
  }
}

/// The `result` of any reply, Android's doubly encoded form included. An error reply throws.
Reader decodeResult(Object? reply) {
  if (reply == null || reply == 'null' || reply == '') {
    throw const BridgeError('no_reply', 'the reply is null: the script did not run, or the page went away meanwhile');
  }
  if (reply is! String) throw malformed("it is no string; pass on the script's result as it came");
  if (reply.length > maxReplyLength) throw const BridgeError('limit', longReply);
  final once = _parse(reply);
  switch (mapStrings(once is String ? _parse(once) : once, (text, _) => wellFormed(text))) {
    case {'v': final int version} when version != wireVersion:
      throw BridgeError('unsupported', 'the reply has wire version $version, not $wireVersion');
    case {'v': int _, 'ok': true, 'result': final Wire result}:
      return Reader(result, Reader(result, null).maybe('documentId', Kinds.text));
    case {'v': int _, 'ok': false, 'error': final Wire error}:
      final ErrorReply(:code, :message, dispatched: word) = ErrorReply.read(Reader(error, null));
      throw BridgeError(code, message, word == null ? null : Dispatched.values.asNameMap()[word] ?? Dispatched.unknown);
    default:
      throw malformed('it is not an axbridge message');
  }
}
