import 'package:axbridge/axbridge.dart';
import 'package:webview_flutter/webview_flutter.dart';

Future<Bridge> connect(WebViewController view) async {
  final bridge = attach(view.runJavaScriptReturningResult, allowedOrigins: ['https://shop.example'], channelName: 'ax');
  await view.setJavaScriptMode(JavaScriptMode.unrestricted);
  await view.addJavaScriptChannel('ax', onMessageReceived: (_) => bridge.takePush());
  await view.setNavigationDelegate(
    NavigationDelegate(
      onPageStarted: (_) => bridge.loadStarted(),
      onPageFinished: (_) => bridge.loadEnded(),
      onWebResourceError: (error) {
        if (error.isForMainFrame == false) return;
        // On iOS, a load that was cancelled or brought no page is an error too.
        [-999, 102].contains(error.errorCode) ? bridge.loadEnded() : bridge.loadFailed(error.description);
      },
    ),
  );
  // With these, each dialog waits for `bridge.handleDialog`, and the user doesn't see it.
  await view.setOnJavaScriptAlertDialog((alert) => bridge.dialogOpened(alert.message));
  await view.setOnJavaScriptConfirmDialog((confirm) async => (await bridge.dialogOpened(confirm.message)).accept);
  await view.setOnJavaScriptTextInputDialog((prompt) async => (await bridge.dialogOpened(prompt.message)).text ?? '');
  return bridge;
}
