// A test double of a plugin's WebView: a tab of real Chromium that gives results as webview_flutter's source does.
import 'dart:async';
import 'dart:convert';

import 'package:axbridge/axbridge.dart';

import 'chromium.dart';
import 'runner.dart';
import 'server.dart';

enum Phone {
  /// A result comes as JSON, so a string is quoted. A script that goes with its document is never answered.
  android,

  /// A result comes as it is. A script that goes with its document is an error.
  ios,
}

final class WebViewDouble {
  WebViewDouble._(this._phone, this._browser, this._frame, this._session);

  final Phone _phone;
  final Chromium _browser;
  final Object? _frame, _session;
  Bridge? _bridge;
  Object? _pageRequest;
  ({String script, String after})? _loss;

  /// Later results wait for this, so that they stay in order.
  Future<void>? _losing;
  final scripts = <String>[];

  /// Each page that it loads has a JavaScript channel named `ax`.
  static Future<WebViewDouble> create(Phone phone, {bool early = false}) async {
    final browser = await Chromium.shared;
    final context = await browser.send('Target.createBrowserContext');
    final target = await browser.send('Target.createTarget', {...context, 'url': 'about:blank'});
    final session = await browser.send('Target.attachToTarget', {...target, 'flatten': true});
    await browser.send('Browser.setDownloadBehavior', {...context, 'behavior': 'deny', 'eventsEnabled': true});
    final view = WebViewDouble._(phone, browser, target['targetId'], session['sessionId']);
    final events = browser.events.listen(view._passOn);
    afterTest(() async {
      await events.cancel();
      await browser.send('Target.disposeBrowserContext', context);
    });
    await Future.wait([
      for (final domain in ['Page', 'Network', 'Runtime']) view._send('$domain.enable'),
      view._send('Emulation.setDeviceMetricsOverride', {
        'width': 390,
        'height': 844,
        'deviceScaleFactor': 1,
        'mobile': true,
      }),
      view._send('Emulation.setTouchEmulationEnabled', {'enabled': true}),
      view._send('Emulation.setFocusEmulationEnabled', {'enabled': true}),
      view._send('Runtime.addBinding', {'name': 'toApp'}),
      for (final source in ['window.ax = {postMessage: toApp}', if (early) earlyScript])
        view._send('Page.addScriptToEvaluateOnNewDocument', {'source': source}),
    ]);
    return view;
  }

  /// A view of this page, with a server of its own.
  static Future<(WebViewDouble, String origin)> show(String html, {bool early = false}) async {
    final (view, origin) = (await create(Phone.android, early: early), await serve({'start': html}));
    await view.load('$origin/start');
    return (view, origin);
  }

  Future<void> load(String url) async {
    await _send('Page.navigate', {'url': url});
    await until('location.href === ${jsonEncode(url)} && document.readyState === "complete"');
  }

  /// Passes the view's events on to the bridge, as the examples do.
  Bridge connect(Bridge bridge) {
    afterTest(bridge.close);
    return _bridge = bridge;
  }

  /// Runs a script past the bridge.
  Future<Object?> run(String script) async {
    final answer = await _send('Runtime.evaluate', {'expression': script, 'returnByValue': true});
    if (answer['exceptionDetails'] case final details?) throw DevToolsError(details);
    return (answer['result'] as Json)['value'];
  }

  /// The page may be navigating.
  Future<void> until(String script, [Object gives = true]) =>
      eventually(() => run(script).then((value) => value == gives, onError: (Object _) => false), script);

  /// Lets the next script that holds this string run, and loses its result once [after] is true in the page.
  void lose(String script, [String after = 'true']) => _loss = (script: script, after: after);

  Future<Object> runJavaScriptReturningResult(String script) async {
    scripts.add(script);
    final result = run(script).then<Object?>((value) => value, onError: (Object _) => null);
    if (_loss case final loss? when script.contains(loss.script)) {
      _loss = null;
      await (_losing = result.then((_) => until(loss.after)));
    } else if (await result case final value?) {
      await _losing;
      return _phone == Phone.android ? jsonEncode(value) : value;
    }
    return _phone == Phone.android ? Completer<Object>().future : throw ArgumentError('the script gave no result');
  }

  Future<Json> _send(String method, [Json params = const {}]) => _browser.send(method, params, _session);

  void _passOn(Json event) {
    final (bridge, params) = (_bridge, event['params'] as Json);
    if (bridge == null || (params['frameId'] ?? _frame) != _frame) return;
    switch ((event['method'], params)) {
      case ('Network.requestWillBeSent', {'type': 'Document', 'requestId': final id}):
        _pageRequest = id;
        bridge.loadStarted();
      case ('Network.loadingFailed', {'requestId': final id, 'errorText': final String why}) when id == _pageRequest:
        why.endsWith('ERR_ABORTED') ? bridge.loadEnded() : bridge.loadFailed(why);
      case ('Page.loadEventFired', _):
        bridge.loadEnded();
      case ('Browser.downloadWillBegin', {'suggestedFilename': final String name}):
        bridge.downloadStarted(name);
      case ('Runtime.bindingCalled', _):
        bridge.takePush();
      case ('Page.javascriptDialogOpening', {'message': final String message}):
        Future<void> give(DialogAnswer answer) =>
            _send('Page.handleJavaScriptDialog', {'accept': answer.accept, 'promptText': answer.text ?? ''});
        bridge.dialogOpened(message).then(give).ignore();
    }
  }
}
