import 'dart:io';

import 'runner.dart';

const _types = {'css': 'text/css', 'js': 'text/javascript'};

/// Serves [pages] by name, the demo shop under /shop, and the scenarios' odd answers. Gives its loopback origin.
Future<String> serve([Map<String, Object?> pages = const {}]) async {
  final server = await HttpServer.bind(InternetAddress.loopbackIPv4, 0);
  afterTest(() => server.close(force: true));
  server.listen((request) async {
    final (name, response) = (request.uri.path.substring(1), request.response);
    final file = File('$root/demo/$name');
    response.headers.set('Content-Type', '${_types[name.split('.').last] ?? 'text/html'}; charset=utf-8');
    switch (name) {
      case 'broken':
        return (await response.detachSocket(writeHeaders: false)).destroy();
      case 'empty':
        response.statusCode = HttpStatus.noContent;
      case 'file':
        response.headers.set('Content-Disposition', 'attachment; filename=bill.zip');
        response.write('PK');
      case _ when pages.containsKey(name):
        response.write(pages[name]);
      case _ when name.startsWith('shop/') && file.existsSync():
        response.add(file.readAsBytesSync());
      default:
        response.statusCode = HttpStatus.notFound;
    }
    response.close().ignore();
  });
  return 'http://127.0.0.1:${server.port}';
}
