// The scripts that carry calls to a page's runtime. Each gives the reply as it came, or fails, or never ends.
import 'dart:async';
import 'dart:convert';

import '../generated/scripts.dart';
import 'origins.dart';
import 'reader.dart';

/// Runs a script in the page and gives its result, quoted or not. Scripts must run and answer in the order given.
typedef Evaluate = FutureOr<Object?> Function(String script);

final _notInstalled = errorLiteral('not_installed', 'run the runtime script first');

Wire withoutNulls(Wire params) => {...params}..removeWhere((_, value) => value == null);

final class Host {
  Host(this._evaluate, this.origins, this.channelName);

  final Evaluate _evaluate;
  final Origins origins;

  /// Where an observer can push to this host.
  final String? channelName;

  /// With [only], the call does not reach a page on another origin.
  Future<Object?> call(String method, Wire params, [Origins? only]) async {
    final call = 'window.__AXBRIDGE__.call(${jsonEncode(method)},${jsonEncode(withoutNulls(params))})';
    final script = '(function(){try{return $call}catch(e){return $_notInstalled}})()';
    return _evaluate(origins.guard(only?.guard(script) ?? script));
  }

  Future<Object?> install() async => _evaluate(origins.guard(runtimeScript));

  /// Whether a page has answered a script that does nothing.
  Future<bool> probe() async => '${await _evaluate('"axbridge"')}'.contains('axbridge');

  /// Leaves a page where the runtime may not run: for this address, or else for the one before.
  Future<void> leave(String? url) async =>
      await _evaluate('(${url == null ? 'history.back()' : 'location.assign(${jsonEncode(url)})'},"")');
}
