// `dart test/all.dart [WORDS]` runs every test, or those whose names hold the words.
import 'bridge.dart';
import 'observer.dart';
import 'package.dart';
import 'replies.dart';
import 'scenarios.dart';
import 'shop.dart';
import 'support/chromium.dart';
import 'support/runner.dart';

Future<void> main(List<String> words) async {
  replyTests();
  packageTests();
  bridgeTests();
  observerTests();
  scenarioTests();
  shopTests();
  await runTests(words.join(' '));
  await Chromium.closeShared();
}
