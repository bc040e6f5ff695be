// The host's part in keeping secrets: those that have a name, and those that must stay hidden on later pages.
import '../generated/tables.dart';
import 'copies.dart';
import 'errors.dart';
import 'origins.dart';
import 'reader.dart';
import 'reply.dart';
import 'strings.dart';

/// A value that may be entered only on these origins.
final class Secret {
  const Secret(this._value, {required this.origins});

  final String _value;
  final List<String> origins;
}

/// Stands for one of the bridge's secrets in `fill` and `type`.
final class SecretName {
  const SecretName(this.name);

  final String name;
}

/// What an action enters into a field.
final class Entry {
  Entry(this.text, this.only, {required this.adds});

  final String text;
  final Origins? only;
  final bool adds;
}

const _maxFilled = 200;
const _codeLength = 6;

final class Secrets {
  Secrets(Map<String, Secret> named) {
    for (final MapEntry(key: name, value: secret) in named.entries) {
      if (secret._value.isEmpty) throw badRequest('the secret ${excerpt(name)} has no value');
      final only = Origins(secret.origins);
      if (only.allowed.contains('*')) throw badRequest('the secret ${excerpt(name)} must name its origins');
      _named[name] = (secret._value, only);
      _always.addAll(sought(secret._value));
    }
  }

  final _named = <String, (String, Origins)>{};
  final _always = <Sought>[];

  /// `home` is the document whose runtime hides the value, and can reveal it.
  final _filled = <String, ({List<Sought> copies, String? home})>{};
  var _typed = '';

  Entry resolve(Object? given, {required bool adds}) {
    if (given is String || (given is num && given.isFinite)) return Entry('$given', null, adds: adds);
    if (given is! SecretName) throw badRequest('give a text, or the name of a secret');
    final names = _named.isEmpty ? 'none' : _named.keys.join(', ');
    final (text, only) =
        _named[given.name] ?? (throw badRequest('there is no secret ${excerpt(given.name)}. Secrets: $names'));
    return Entry(text, only, adds: adds);
  }

  /// A secret may be typed in parts, or filled one box at a time, so the parts also count as a whole.
  void remember(Entry entry, String? home) {
    final text = entry.text;
    if (text.length == 1 && _typed.length < _codeLength) _filled.remove(_typed);
    _typed = entry.adds || text.length == 1 ? _typed + text : text;
    for (final each in {text, _typed}) {
      _filled.remove(each);
      _filled[each] = (copies: sought(each), home: home);
      if (_filled.length > _maxFilled) _filled.remove(_filled.keys.first);
    }
  }

  /// The values are never sent to a later page, so only the host can take them out of its replies.
  void scrub(Reader result) {
    final copies = _copies(result.documentId);
    if (copies.isNotEmpty)
      mapStrings(result.wire, (text, key) => keywordKey.hasMatch(key) ? text : hideCopies(text, copies));
  }

  String hide(String message) => hideCopies(message, _copies(null));

  List<Sought> _copies(String? documentId) => [
    ..._always,
    for (final (:copies, :home) in _filled.values)
      if (home == null || home != documentId) ...copies,
  ];
}
