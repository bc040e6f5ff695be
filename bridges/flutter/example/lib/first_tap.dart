import 'package:axbridge/axbridge.dart';
import 'package:webview_flutter/webview_flutter.dart';

Future<void> checkOut(WebViewController view) async {
  final bridge = attach(view.runJavaScriptReturningResult, allowedOrigins: ['https://shop.example']);
  final page = await bridge.snapshot();
  print(page.text);
  final outcome = await bridge.click(page.find(role: 'button', name: 'Checkout'));
  print(outcome.text);
  bridge.close();
}
