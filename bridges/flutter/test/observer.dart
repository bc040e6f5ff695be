import 'package:axbridge/axbridge.dart';

import 'support/runner.dart';
import 'support/server.dart';
import 'support/web_view_double.dart';

const _observers = 'Object.keys(window).filter((key) => key.startsWith("__AXBRIDGE_OBSERVER")).length';

void observerTests() {
  for (final (how, channelName) in [('pushes', 'ax'), ('a channel that the page lacks', 'other'), ('polls', null)]) {
    test('an observer with $how gives changes and the whole text, and ends with its listener', () async {
      final (view, origin) = await WebViewDouble.show('<h1>Cart</h1><p id=out>Empty</p>');
      final bridge = attach(view.runJavaScriptReturningResult, allowedOrigins: [origin], channelName: channelName);
      final updates = <Update>[];
      await for (final update in view.connect(bridge).observe()) {
        updates.add(update);
        if (!update.reset) break;
        await view.until(_observers, 1);
        await view.run('out.textContent = "One lamp"');
      }
      same(updates.map((update) => update.reset), [true, false]);
      says(updates.last.text, 'One lamp');
      lacks(updates.last.text, 'Cart');
      says(updates.last.snapshot.text, RegExp(r'heading "Cart".*\n.*"One lamp"'));
      await view.until(_observers, 0);
    });
  }

  test('an observer reports a denied origin once, goes on, and ends with its bridge', () async {
    final (view, other) = await WebViewDouble.show('<h1>Private</h1>');
    final origin = await serve({'start': '<h1>Open</h1>'});
    final bridge = view.connect(attach(view.runJavaScriptReturningResult, allowedOrigins: [origin], channelName: 'ax'));
    final heard = <String>[];
    final ended = bridge
        .observe()
        .handleError((Object error) => heard.add((error as BridgeError).code))
        .forEach((update) => heard.add(update.snapshot.find(role: 'heading').name));
    await view.load('$other/start?again');
    await eventually(() => heard.isNotEmpty && view.scripts.length > 1, 'a second try');
    await view.load('$origin/start');
    await eventually(() => heard.contains('Open'), 'the allowed page');
    bridge.close();
    await ended;
    same(heard, ['origin_denied', 'Open']);
    await fails('gone', () => bridge.observe().toList());
  });

  test('an observer with a bad option ends with that error', () async {
    final stream = attach((_) => null, allowedOrigins: ['*']).observe(debounceMs: -1);
    final errors = <Object>[];
    await stream.handleError(errors.add).drain<void>();
    says('${errors.single}', 'debounceMs must be 0 or more');
  });
}
