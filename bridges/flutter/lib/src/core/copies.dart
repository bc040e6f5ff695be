// Finds the copies of a value in a text, by the rules of the runtime's secrets/copies.ts.
import 'dart:convert';
import 'dart:math';

import '../generated/tables.dart';
import 'strings.dart';

const _minLength = 3;

/// A longer value is followed in pieces.
const _piece = 64;

/// A copy that was shortened counts if this much of it is left.
const _cutHead = 4;
const _context = 24;
const _entities = {'&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;'};

typedef Sought = ({String text, RegExp pattern});

/// As it is, escaped for HTML, and quoted or URL-encoded once or twice.
String _formsOf(int rune) {
  final character = String.fromCharCode(rune);
  if (RegExp('[a-zA-Z0-9]').hasMatch(character)) return character;
  if (character == ' ') return r'(?:\s|\+|\\n|%(?:25)?(?:20|2B|0A|0D))+';
  final bytes = [for (final byte in utf8.encode(character)) byte.toRadixString(16).padLeft(2, '0')];
  final encoded = bytes.map((hex) => '%(?:25)?$hex').join();
  return [_entities[character], encoded, rune < 0x80 ? '\\\\{0,3}\\x${bytes.single}' : character].nonNulls.join('|');
}

Sought _soughtFor(String text) {
  // Pages group a long number as they like.
  final gap = RegExp(r'^\d{6,}$').hasMatch(text) ? r'(?:[\s+-]|%20)?' : '';
  final parts = [
    for (final (i, rune) in text.runes.indexed)
      '(?:${i > 0 ? gap : ''}(?:${_formsOf(rune)})${i < _cutHead ? '' : '|[%0-9A-F ]{0,8}(?=…)'})',
  ];
  // Case counts in a plain word, or "admin" would hide every "Admin".
  return (text: text, pattern: RegExp(parts.join(), caseSensitive: RegExp(r'^[a-zA-Z]+$').hasMatch(text)));
}

/// The value, tidied, in pieces of bounded length. None if it is too short to be told from other text.
List<Sought> sought(String value) {
  final tidied = tidy(wellFormed(value));
  final runes = [
    ...(RegExp(r'^(\d[ -]?){6,}$').hasMatch(tidied) ? tidied.replaceAll(RegExp(r'\D'), '') : tidied).runes,
  ];
  return [
    for (var start = 0; runes.length >= _minLength && start < runes.length; start += _piece)
      _soughtFor(String.fromCharCodes(runes.skip(max(min(start, runes.length - _piece), 0)).take(_piece))),
  ];
}

bool _isCopy(String value, String text, Match found) {
  final before = text.substring(max(found.start - _context, 0), found.start);
  final after = text.substring(found.end, min(found.end + _context, text.length));
  if (commonValue.hasMatch(value) && !cueBefore.hasMatch(before)) return false;
  return !shortValue.hasMatch(value) || !(joinedBefore.hasMatch(before) || joinedAfter.hasMatch(after));
}

/// Copies may overlap, so all are found before any is replaced.
String hideCopies(String text, List<Sought> values) {
  final spans = [
    for (final value in values) ...value.pattern.allMatches(text).where((found) => _isCopy(value.text, text, found)),
  ]..sort((a, b) => a.start - b.start);
  final hidden = StringBuffer();
  var done = 0;
  for (final span in spans) {
    if (done == 0 || span.start > done) hidden.write('${text.substring(done, span.start)}[redacted]');
    done = max(done, span.end);
  }
  return '$hidden${text.substring(done)}';
}
