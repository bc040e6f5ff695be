// A stand-in for webview_flutter 4: the names and types that the examples use, as the plugin's source has them.

enum JavaScriptMode { disabled, unrestricted }

abstract class WebViewController {
  Future<void> setJavaScriptMode(JavaScriptMode javaScriptMode);
  Future<Object> runJavaScriptReturningResult(String javaScript);
  Future<void> addJavaScriptChannel(String name, {required void Function(JavaScriptMessage) onMessageReceived});
  Future<void> setNavigationDelegate(NavigationDelegate delegate);
  Future<void> setOnJavaScriptAlertDialog(Future<void> Function(JavaScriptAlertDialogRequest) callback);
  Future<void> setOnJavaScriptConfirmDialog(Future<bool> Function(JavaScriptConfirmDialogRequest) callback);
  Future<void> setOnJavaScriptTextInputDialog(Future<String> Function(JavaScriptTextInputDialogRequest) callback);
}

class NavigationDelegate {
  NavigationDelegate({
    void Function(String url)? onPageStarted,
    void Function(String url)? onPageFinished,
    void Function(WebResourceError error)? onWebResourceError,
  });
}

abstract class WebResourceError {
  int get errorCode;
  String get description;
  bool? get isForMainFrame;
}

abstract class JavaScriptMessage {}

abstract class JavaScriptAlertDialogRequest {
  String get message;
}

abstract class JavaScriptConfirmDialogRequest {
  String get message;
}

abstract class JavaScriptTextInputDialogRequest {
  String get message;
}
