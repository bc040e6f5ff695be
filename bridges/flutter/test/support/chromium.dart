// Real Chromium, over the DevTools protocol.
import 'dart:async';
import 'dart:convert';
import 'dart:io';

typedef Json = Map<String, Object?>;

final class DevToolsError implements Exception {
  DevToolsError(this.details);

  final Object? details;

  @override
  String toString() => 'DevToolsError: $details';
}

final class Chromium {
  Chromium._(this._process, this._profile, this._socket) {
    _socket.cast<String>().map((text) => jsonDecode(text) as Json).listen((message) {
      final answer = _waiting.remove(message['id']);
      if (answer == null) return _events.add(message);
      message['error'] == null
          ? answer.complete(message['result'] as Json)
          : answer.completeError(DevToolsError(message['error']));
    });
  }

  static Future<Chromium>? _shared;
  static Future<Chromium> get shared => _shared ??= _launch();

  final Process _process;
  final Directory _profile;
  final WebSocket _socket;
  final _waiting = <int, Completer<Json>>{};
  final _events = StreamController<Json>.broadcast();
  var _lastId = 0;

  Stream<Json> get events => _events.stream;

  static Future<Chromium> _launch() async {
    const mac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
    const names = 'chromium-headless-shell chromium chromium-browser google-chrome "$mac"';
    final found = Process.runSync('bash', ['-c', 'command -v $names']);
    final program = Platform.environment['AXBRIDGE_BROWSER'] ?? '${found.stdout}'.split('\n').first;
    if (program.isEmpty) throw StateError('Chromium is missing: install it, or name it in AXBRIDGE_BROWSER');
    final profile = Directory.systemTemp.createTempSync('axbridge-dart-');
    final process = await Process.start(program, [
      '--headless',
      '--no-sandbox',
      '--disable-dev-shm-usage',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-extensions',
      // A WebView doesn't load a failed page again by itself.
      '--disable-auto-reload',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--remote-debugging-port=0',
      '--user-data-dir=${profile.path}',
    ]);
    process.stdout.drain<void>().ignore();
    final lines = process.stderr.transform(systemEncoding.decoder).transform(const LineSplitter()).asBroadcastStream();
    final line = await lines.firstWhere((line) => line.startsWith('DevTools listening'));
    return Chromium._(process, profile, await WebSocket.connect(line.split(' ').last));
  }

  static Future<void> closeShared() async {
    final browser = await _shared;
    if (browser == null) return;
    browser.send('Browser.close').ignore();
    await browser._process.exitCode;
    await browser._socket.close();
    // Its helpers may still be writing there.
    browser._profile.delete(recursive: true).ignore();
  }

  Future<Json> send(String method, [Json params = const {}, Object? sessionId]) {
    final id = ++_lastId;
    _socket.add(
      jsonEncode({'id': id, 'method': method, 'params': params, if (sessionId != null) 'sessionId': sessionId}),
    );
    return (_waiting[id] = Completer()).future;
  }
}
