// Reads typed values from a reply. A page can forge one, so nothing in it is trusted.
import 'dart:convert';

import '../generated/tables.dart';
import 'errors.dart';

typedef Wire = Map<String, Object?>;

/// Gives null for a value of another kind.
typedef Kind<T extends Object> = T? Function(Object? value);

enum Tristate {
  off,
  on,
  mixed;

  static Tristate? read(Object? value) => const <Object, Tristate>{false: off, true: on, 'mixed': mixed}[value];
}

abstract final class Kinds {
  static String? text(Object? value) => value is String ? value : null;
  static bool? flag(Object? value) => value is bool ? value : null;
  static int? integer(Object? value) => value is int ? value : null;
  static double? number(Object? value) => value is num && value.isFinite ? value.toDouble() : null;
  static Object? id(Object? value) => text(value) ?? integer(value);
  static String? word(Object? value) => text(value) ?? flag(value)?.toString();

  static Map<String, String>? map(Object? value) =>
      value is Wire && value.values.every((each) => each is String) ? Map.unmodifiable(value) : null;

  static Kind<List<T>> list<T extends Object>(Kind<T> kind) => (value) {
    final items = value is List<Object?> ? value.map(kind).toList() : null;
    return items == null || items.contains(null) ? null : List.unmodifiable(items);
  };
}

final class Reader {
  const Reader(this.wire, this.documentId, [this._depth = 0]);

  static const empty = Reader({}, null);

  final Wire wire;
  final String? documentId;
  final int _depth;

  T? maybe<T extends Object>(String key, Kind<T> kind) =>
      wire.containsKey(key) ? kind(wire[key]) ?? (throw malformed('$key is of the wrong type')) : null;

  T need<T extends Object>(String key, Kind<T> kind) => maybe(key, kind) ?? (throw malformed('it lacks $key'));

  Kind<T> part<T extends Object>(T Function(Reader) read) =>
      (value) => value is Wire ? read(Reader(value, documentId, _depth)) : null;

  Kind<T> node<T extends Object>(T Function(Reader) read) =>
      _depth < maxNodeDepth ? Reader(wire, documentId, _depth + 1).part(read) : (_) => throw tooDeep;
}

/// A message of the wire.
abstract base class Decoded {
  Decoded(this._from);

  final Reader _from;

  /// The document that it came from.
  String? get documentId => _from.documentId;

  /// As it came, with any keys of later versions.
  Map<String, Object?> toJson() => _from.wire;

  @override
  String toString() => jsonEncode(toJson());
}
