import 'dart:collection';

import 'package:axbridge/axbridge.dart';
import 'package:flutter_inappwebview/flutter_inappwebview.dart';

/// Keep one in your widget's state, show its [view], and close its [bridge] in `dispose`.
class Shop {
  static const _channel = 'window.ax = {postMessage: () => flutter_inappwebview.callHandler("ax")}';
  late Bridge bridge;

  late final view = InAppWebView(
    initialUrlRequest: URLRequest(url: WebUri('https://shop.example/cart')),
    initialUserScripts: UnmodifiableListView([
      UserScript(source: '$earlyScript;$_channel', injectionTime: UserScriptInjectionTime.AT_DOCUMENT_START),
    ]),
    onWebViewCreated: (controller) {
      Future<Object?> evaluate(String script) => controller.evaluateJavascript(source: script);
      bridge = attach(evaluate, allowedOrigins: ['https://shop.example'], channelName: 'ax');
      controller.addJavaScriptHandler(handlerName: 'ax', callback: (_) => bridge.takePush());
    },
    onLoadStart: (_, _) => bridge.loadStarted(),
    onLoadStop: (_, _) => bridge.loadEnded(),
    onReceivedError: (_, request, error) {
      if (request.isForMainFrame == false) return;
      // On iOS, a load that was cancelled or brought no page is an error too.
      final stayed = error.type == WebResourceErrorType.CANCELLED || error.description.contains('code=102,');
      stayed ? bridge.loadEnded() : bridge.loadFailed(error.description);
    },
    onDownloadStartRequest: (_, file) => bridge.downloadStarted(file.suggestedFilename ?? '${file.url}'),
    // The user sees each dialog as before, unless an action opened it. Alerts and prompts go the same way.
    onJsConfirm: (_, confirm) async {
      if (!bridge.isActing) return null;
      final answer = await bridge.dialogOpened(confirm.message ?? '');
      final action = answer.accept ? JsConfirmResponseAction.CONFIRM : JsConfirmResponseAction.CANCEL;
      return JsConfirmResponse(handledByClient: true, action: action);
    },
  );
}
