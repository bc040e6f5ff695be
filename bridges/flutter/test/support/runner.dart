// A test runner, so that the package needs no other, not even to test it.
import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'package:axbridge/axbridge.dart';

/// The repository. Tests run in the package's folder.
const root = '../..';

final _tests = <(String, FutureOr<void> Function())>[];
final _cleanUps = <FutureOr<void> Function()>[];

void test(String name, FutureOr<void> Function() body) => _tests.add((name, body));

/// Runs at the end of the current test, the latest first.
void afterTest(FutureOr<void> Function() cleanUp) => _cleanUps.add(cleanUp);

/// Runs the tests whose names hold [only]. An error that nothing catches fails the test in which it comes.
Future<void> runTests(String only) async {
  final chosen = _tests.where((test) => test.$1.contains(only)).toList();
  final failed = <String>{};
  var current = '';
  void fail(Object error, StackTrace stack) {
    failed.add(current);
    print('FAILED $current\n$error\n$stack');
    exitCode = 1;
  }

  check(chosen.isNotEmpty, 'no test is named "$only"');
  await runZonedGuarded(() async {
    for (final (name, body) in chosen) {
      current = name;
      await Future<void>(() async => await body()).timeout(const Duration(minutes: 3)).catchError(fail);
      while (_cleanUps.isNotEmpty) {
        await Future<void>(() async => await _cleanUps.removeLast()()).catchError(fail);
      }
    }
  }, fail);
  print('${chosen.length - failed.length} passed, ${failed.length} failed');
}

void check(bool holds, Object? otherwise) => holds ? null : throw StateError('$otherwise');

/// Compares JSON values. The order of keys doesn't count.
void same(Object? actual, Object? expected) {
  Object? sorted(Object? value) => switch (value) {
    Map<Object?, Object?>() => {
      for (final key in [...value.keys]..sort()) key: sorted(value[key]),
    },
    Iterable<Object?>() => [...value.map(sorted)],
    _ => value,
  };
  final [got, wanted] = [actual, expected].map((each) => jsonEncode(sorted(each))).toList();
  check(got == wanted, 'expected $wanted\n but got $got');
}

void says(String text, Pattern words) => check(text.contains(words), 'expected $words in:\n$text');

void lacks(String text, String words) => check(!text.contains(words), 'expected no $words in:\n$text');

Future<BridgeError> fails(String code, FutureOr<Object?> Function() work, [Dispatched? dispatched]) async {
  try {
    await work();
  } on BridgeError catch (error) {
    check(error.code == code && (dispatched ?? error.dispatched) == error.dispatched, '$error, ${error.dispatched}');
    return error;
  }
  throw StateError('expected the error $code');
}

Future<void> eventually(FutureOr<bool> Function() condition, Object what) async {
  for (final clock = Stopwatch()..start(); !await condition();) {
    check(clock.elapsed.inSeconds < 30, 'never came true: $what');
    await Future<void>.delayed(const Duration(milliseconds: 50));
  }
}
