// The files of an upload, in the wire's form.
import 'dart:convert';
import 'dart:typed_data';

import '../generated/tables.dart';
import 'errors.dart';
import 'reader.dart';

final class UploadFile {
  const UploadFile(this.name, this.data, {this.type = ''});

  final String name;
  final Uint8List data;

  /// Its media type, such as `image/png`.
  final String type;
}

List<Wire> filesToWire(List<UploadFile> files) {
  if (files.length > maxUploadFiles || files.fold(0, (sum, file) => sum + file.data.length) > maxUploadBytes) {
    throw const BridgeError(
      'limit',
      'an upload takes at most $maxUploadFiles files, of $maxUploadBytes bytes together',
    );
  }
  return [
    for (final file in files) {'name': file.name, 'type': file.type, 'data': base64Encode(file.data)},
  ];
}
