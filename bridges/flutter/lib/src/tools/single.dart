// Runs one tool call. The runtime does the work, but for the tools that must work when the page can't answer.
import '../core/actor.dart';
import '../core/browsing.dart';
import '../core/errors.dart';
import '../core/reader.dart';
import '../core/secrets.dart';
import '../core/session.dart';
import '../core/strings.dart';
import '../core/transport.dart';
import '../core/uploads.dart';
import '../generated/tables.dart';
import 'arguments.dart';
import 'reply.dart';

/// The runtime ends a wait by then. A page that has replaced it might never do so.
const _maxWaitMs = 30000;

final class SingleCalls {
  SingleCalls(this._session, this._actor, this._browsing, this._offered);

  final Session _session;
  final Actor _actor;
  final Browsing _browsing;
  final List<UploadFile> _offered;

  /// [more] has more parameters for the runtime. The reply may still need a last cut.
  Future<ToolReply> call(String name, Wire values, int maxTokens, [Wire more = const {}]) =>
      _reply(name, values, maxTokens, more).onError<BridgeError>((error, _) => ToolReply.of(error));

  Future<ToolReply> _reply(String name, Wire values, int maxTokens, Wire more) async {
    checkArguments(name, values);
    if (readTools.contains(name)) return _read({'name': name, 'arguments': values, 'maxTokens': maxTokens});
    final outcome = await switch (name) {
      'back' => _browsing.back(maxTokens),
      'handle_dialog' => _browsing.handleDialog((
        accept: values['accept'] as bool,
        text: values['text'] as String?,
      ), maxTokens),
      'navigate' => _navigate(values['url'] as String, maxTokens),
      _ => _act(name, values, maxTokens, more),
    };
    return outcome == null ? const ToolReply('answered') : dispatched(Dispatched.yes, () => ToolReply.inside(outcome));
  }

  Future<Reader> _navigate(String url, int maxTokens) {
    if (url.toLowerCase().startsWith('file:') && !_session.host.origins.allowed.contains('file://')) {
      throw const BridgeError('origin_denied', 'file:// is not in allowedOrigins', Dispatched.no);
    }
    return _browsing.navigate(url, maxTokens);
  }

  /// A model knows secrets and files only by their names.
  Future<Reader> _act(String name, Wire values, int maxTokens, Wire more) async {
    final (entry, files) = await dispatched(
      Dispatched.no,
      () => (
        name == 'fill' ? _entry(values) : null,
        name == 'upload' ? _files(values['files'] as List<Object?>) : null,
      ),
    );
    final arguments = {...values, if (entry != null) 'text': entry.text}..remove('secret');
    final params = {...more, 'name': name, 'arguments': arguments, 'maxTokens': maxTokens};
    if (more['preview'] != true) params['files'] = files;
    return _actor.inTurn(() => _actor.dispatch('tool', params, entry: entry, maxTokens: maxTokens));
  }

  Entry _entry(Wire values) {
    final (text, secret) = (values['text'], values['secret'] as String?);
    if (text != null && secret != null) throw badRequest('give text or secret, not both');
    return _session.secrets.resolve(secret == null ? text : SecretName(secret), adds: values['append'] == true);
  }

  List<Wire> _files(List<Object?> names) {
    final files = [for (final name in names) ..._offered.where((file) => file.name == name).take(1)];
    if (files.isNotEmpty && files.length == names.length) return filesToWire(files);
    final offer = _offered.isEmpty ? 'none' : _offered.map((file) => excerpt(file.name)).join(', ');
    throw badRequest('name files that are on offer: $offer');
  }

  Future<ToolReply> _read(Wire params) async {
    final allowed = _maxWaitMs + _session.transport.timeoutMs;
    for (final clock = Stopwatch()..start(); clock.elapsedMilliseconds < allowed; await pause(retryMs)) {
      final sent = {..._session.settling, ...params, 'elapsedMs': clock.elapsedMilliseconds};
      final result = await _session.read('tool', sent, maxLosses);
      if (result.wire.containsKey('reply')) return ToolReply.inside(result);
    }
    throw const BridgeError('timeout', 'the page gave the tool no reply');
  }
}
