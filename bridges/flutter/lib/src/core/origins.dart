// Which pages may be read.
import 'dart:convert';

import '../generated/tables.dart';
import 'errors.dart';
import 'strings.dart';

final _origin = RegExp(r'^([a-z][a-z\d+.-]*)://([a-z\d._-]+|\[[\da-f:]+\])(?::(\d{1,5}))?(?=[/?#]|$)');
const _defaultPorts = {'http': 80, 'https': 443};

/// A JavaScript string that holds an error reply.
String errorLiteral(String code, String message) => jsonEncode(
  jsonEncode({
    'v': wireVersion,
    'ok': false,
    'error': {'code': code, 'message': message},
  }),
);

/// As `location.origin` writes it. None for an address that parsers could disagree on, such as one with a user name.
String? _originOf(String url) {
  final lower = url.toLowerCase();
  if (lower.startsWith('file://')) return 'file://';
  if (lower == 'about:blank') return 'null';
  final found = _origin.firstMatch(lower);
  if (found == null) return null;
  final port = int.tryParse(found[3] ?? '');
  return '${found[1]}://${found[2]}${port == null || port == _defaultPorts[found[1]] ? '' : ':$port'}';
}

String _checked(String entry) {
  if (const {'*', 'null', 'file://'}.contains(entry)) return entry;
  final isWhole = const {'', '/'}.contains(entry.toLowerCase().replaceFirst(_origin, ''));
  return (isWhole ? _originOf(entry) : null) ??
      (throw badRequest('${excerpt(entry)} is not an origin such as https://shop.example, file:// or *'));
}

/// The standard leaves the origin of a file, and of an app's own scheme, to the engine.
String _test(String origin) =>
    origin == 'null'
        ? 'location.protocol==="about:"||location.protocol==="data:"'
        : 'location.protocol+"//"+location.host===${jsonEncode(origin)}';

final class Origins {
  Origins(List<String> given) : allowed = given.map(_checked).toList() {
    if (given.isEmpty) throw badRequest('give a list of one origin or more');
  }

  final List<String> allowed;

  bool names(String url) => allowed.contains(_originOf(url));

  bool allows(String url) => allowed.contains('*') || names(url);

  /// The script itself checks, so no navigation can come between the check and the work.
  String guard(String script) {
    if (allowed.contains('*')) return script;
    final notLoaded = errorLiteral('load_failed', 'the page did not load. Go back, or navigate.');
    final denied = errorLiteral('origin_denied', "the page's origin is not allowed");
    return '(${allowed.map(_test).join('||')}?$script:location.protocol==="chrome-error:"?$notLoaded:$denied)';
  }
}
