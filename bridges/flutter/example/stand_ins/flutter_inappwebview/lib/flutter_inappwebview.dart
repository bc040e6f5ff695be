// A stand-in for flutter_inappwebview 6: the names and types that the examples use, as the plugin's source has them.
import 'dart:collection';

class InAppWebView {
  InAppWebView({
    URLRequest? initialUrlRequest,
    UnmodifiableListView<UserScript>? initialUserScripts,
    void Function(InAppWebViewController)? onWebViewCreated,
    void Function(InAppWebViewController, WebUri?)? onLoadStart,
    void Function(InAppWebViewController, WebUri?)? onLoadStop,
    void Function(InAppWebViewController, WebResourceRequest, WebResourceError)? onReceivedError,
    void Function(InAppWebViewController, DownloadStartRequest)? onDownloadStartRequest,
    Future<JsConfirmResponse?> Function(InAppWebViewController, JsConfirmRequest)? onJsConfirm,
  });
}

abstract class InAppWebViewController {
  Future<dynamic> evaluateJavascript({required String source});
  void addJavaScriptHandler({required String handlerName, required dynamic Function(List<dynamic>) callback});
}

class WebUri {
  WebUri(String source);
}

class URLRequest {
  URLRequest({WebUri? url});
}

enum UserScriptInjectionTime { AT_DOCUMENT_START, AT_DOCUMENT_END }

class UserScript {
  UserScript({required String source, required UserScriptInjectionTime injectionTime});
}

abstract class WebResourceRequest {
  bool? get isForMainFrame;
}

enum WebResourceErrorType { CANCELLED }

abstract class WebResourceError {
  WebResourceErrorType get type;
  String get description;
}

abstract class DownloadStartRequest {
  WebUri get url;
  String? get suggestedFilename;
}

abstract class JsConfirmRequest {
  String? get message;
}

enum JsConfirmResponseAction { CONFIRM, CANCEL }

class JsConfirmResponse {
  JsConfirmResponse({bool handledByClient = false, JsConfirmResponseAction? action});
}
