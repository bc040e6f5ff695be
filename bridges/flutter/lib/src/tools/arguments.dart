// Checks the names and the types of a model's arguments. The runtime checks the rest for its own tools.
import 'dart:convert';

import '../core/errors.dart';
import '../core/reader.dart';
import '../core/strings.dart';
import 'definitions.dart';

const _maxLength = 1000000;

Object? _parsed(String json) {
  if (json.length > _maxLength) throw badRequest('the arguments are longer than $_maxLength characters');
  try {
    return json.trim().isEmpty ? null : jsonDecode(json);
  } on FormatException {
    return json;
  }
}

bool _fits(Object? value, Wire schema) => switch (schema['type']) {
  'string' => value is String,
  'boolean' => value is bool,
  'integer' => value is num && value % 1 == 0,
  'number' => value is num && value.isFinite,
  'array' => value is List<Object?> && value.every((item) => _fits(item, schema['items'] as Wire)),
  _ => false,
};

Wire argumentsIn(Object? given) {
  final all = (given is String ? _parsed(given) : given) ?? const <String, Object?>{};
  if (all is! Map<Object?, Object?>) throw badRequest('the arguments must be one JSON object');
  // Some models write null for each argument that they leave out.
  return {
    for (final MapEntry(:key, :value) in all.entries)
      if (value != null) '$key': value,
  };
}

void checkArguments(String name, Wire values) {
  final schema = toolDefinitions.firstWhere((tool) => tool['name'] == name)['inputSchema'] as Wire;
  final known = (schema['properties'] as Wire).cast<String, Wire>();
  for (final MapEntry(:key, :value) in values.entries) {
    final wanted =
        known[key] ?? (throw badRequest('${excerpt(key)} is no argument. It takes ${known.keys.join(', ')}.'));
    final items = wanted['items'] as Wire?;
    if (!_fits(value, wanted)) {
      throw badRequest('$key must be ${items == null ? '' : 'a list of items '}of type ${(items ?? wanted)['type']}.');
    }
  }
  for (final key in schema['required'] as List<Object?>? ?? const <Object?>[]) {
    if (!values.containsKey(key)) throw badRequest('$key is required.');
  }
}
