// Replays protocol/scenarios, whose README gives the format.
import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'package:axbridge/axbridge.dart';

import 'support/chromium.dart';
import 'support/runner.dart';
import 'support/server.dart';
import 'support/web_view_double.dart';

Future<void> _replay(String text, Phone phone) async {
  final pages = <String, Object?>{};
  final origins = {'origin': await serve(pages), 'other': await serve(pages)};
  final origin = origins['origin']!;
  final marks = RegExp(r'\{(origin|other|broken|empty|file)\}');
  final scenario = jsonDecode(text.replaceAllMapped(marks, (mark) => origins[mark[1]] ?? '$origin/${mark[1]}')) as Json;
  same(scenario['version'], 1);
  pages.addAll(scenario['pages'] as Json);
  final secrets = {
    for (final MapEntry(:key, :value) in (scenario['secrets'] as Json? ?? {}).cast<String, Json>().entries)
      key: Secret(value['value'] as String, origins: (value['origins'] as List<Object?>).cast()),
  };
  final view = await WebViewDouble.create(phone);
  // One of the two polls, so that both ways to observe are replayed.
  final channelName = phone == Phone.ios ? 'ax' : null;
  final bridge = view.connect(
    attach(view.runJavaScriptReturningResult, allowedOrigins: [origin], secrets: secrets, channelName: channelName),
  );
  await view.load('$origin/start');

  late StreamSubscription<Update> observer;
  late Snapshot observed;
  var resets = -1;
  final questions = <String>[];
  for (final step in (scenario['steps'] as List<Object?>).cast<Json>()) {
    switch (step) {
      case {'tool': final String name, 'arguments': final arguments, 'reply': final String reply}:
        final result = await bridge.runTool(name, jsonEncode(arguments));
        says(result.text, RegExp(reply));
        same(result.isError, result.text.startsWith('error'));
        if (step['without'] case final String words) lacks(result.text, words);
        if (step['refs'] case final refs?) says(jsonEncode(stepSchema(result.text)), '"enum":${jsonEncode(refs)}');
      case {'options': final Json given}:
        bool confirm(Proposal proposal) {
          questions.add('${proposal.guess}: ${proposal.summary} at ${proposal.url}');
          return given['confirm'] == true;
        }
        bridge.toolOptions = ToolOptions(
          profile: ToolProfile.values.byName(given['profile'] as String? ?? 'full'),
          dryRun: given['dryRun'] == true,
          firstScreen: given['firstScreen'] != false,
          confirm: given.containsKey('confirm') ? confirm : null,
        );
      case {'asked': final asked}:
        same(questions, asked);
        questions.clear();
      case {'script': final String script, 'gives': final String gives}:
        await view.until(script, gives);
      case {'script': final String script}:
        await view.run(script);
      case {'lose': final String script}:
        view.lose(script, step['after'] as String? ?? 'true');
      case {'observe': true}:
        observer = bridge.observe().listen((update) {
          observed = update.snapshot;
          if (update.reset) resets++;
        });
        afterTest(observer.cancel);
        await eventually(() => resets == 0, 'the first update');
      case {'mute': final bool mute}:
        mute ? observer.pause() : observer.resume();
      case {'observed': final String name}:
        await eventually(() => observed.findAll(name: name).isNotEmpty, name);
        says(observed.text, name);
        check(step['reset'] != true || resets > 0, 'no update was a reset');
        resets = 0;
      default:
        throw StateError('unknown step $step');
    }
  }
}

void scenarioTests() {
  final paths = Directory('$root/protocol/scenarios').listSync().map((file) => file.path).toList()..sort();
  for (final phone in Phone.values) {
    for (final path in paths.where((path) => path.endsWith('.json'))) {
      test('scenario ${path.split('/').last} on ${phone.name}', () => _replay(File(path).readAsStringSync(), phone));
    }
  }
}
