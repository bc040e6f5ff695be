import 'dart:convert';

final _surrogates = RegExp(r'[\ud800-\udbff][\udc00-\udfff]|[\ud800-\udfff]');
const _excerptLength = 240;

/// Puts U+FFFD in place of lone surrogates.
String wellFormed(String text) =>
    text.replaceAllMapped(_surrogates, (found) => found[0]!.length > 1 ? found[0]! : '\ufffd');

/// Short and quoted, for an error's message.
String excerpt(Object? value) {
  final text = '$value';
  return jsonEncode(wellFormed(text.length > _excerptLength ? '${text.substring(0, _excerptLength - 1)}…' : text));
}

/// The terms of a search that were given.
String termsOf(Map<String, Object?> terms) => [
  for (final MapEntry(:key, :value) in terms.entries)
    if (value != null) '$key=${excerpt(value is RegExp ? '/${value.pattern}/' : value)}',
].join(', ');

String tidy(String text) => text.trim().replaceAll(RegExp(r'\s+'), ' ');

/// 32-bit FNV-1a over UTF-16 units.
int hash(String text) => text.codeUnits.fold(0x811c9dc5, (sum, unit) => (sum ^ unit) * 0x01000193 & 0xffffffff);
