// The package as a user gets it.
import 'dart:convert';
import 'dart:io';

import 'support/runner.dart';

const _program = r'''
import 'package:axbridge/axbridge.dart';

void main() async {
  const reply = '{"v":1,"ok":true,"result":{"tree":{"role":"document","name":"Shop"}}}';
  final page = await attach((_) => reply, allowedOrigins: ['*']).snapshot(mode: SnapshotMode.interactive);
  print(page.find(role: 'document').name);
}
''';

void packageTests() {
  test('it works as a path dependency of an empty project, and brings no other package', () {
    final project = Directory.systemTemp.createTempSync('axbridge-dart-');
    afterTest(() => project.deleteSync(recursive: true));
    String dart(List<String> words) {
      final result = Process.runSync(Platform.resolvedExecutable, words, workingDirectory: project.path);
      check(result.exitCode == 0, result.stderr);
      return '${result.stdout}'.trim();
    }

    final dependency = 'axbridge: {path: ${jsonEncode(Directory.current.path)}}';
    File(
      '${project.path}/pubspec.yaml',
    ).writeAsStringSync('name: app\nenvironment: {sdk: ^3.7.0}\ndependencies: {$dependency}');
    File('${project.path}/main.dart').writeAsStringSync(_program);
    says(dart(['pub', 'get', '--offline']), 'Changed 1 dependency');
    same(dart(['main.dart']), 'Shop');
  });

  test("the guide's code is the examples'", () {
    final guide = File('$root/docs/guides/flutter.md').readAsStringSync();
    final blocks = RegExp('```dart\n(.*?)```', dotAll: true).allMatches(guide).map((block) => block[1]!);
    final examples = Directory('example/lib').listSync().map((file) => File(file.path).readAsStringSync());
    same([...blocks]..sort(), [...examples]..sort());
  });
}
