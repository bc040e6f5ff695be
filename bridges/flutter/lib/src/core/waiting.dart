// Waits for a node, a text, their absence, or a quiet page.
import '../generated/messages.dart';
import 'actor.dart';
import 'errors.dart';
import 'reader.dart';
import 'session.dart';
import 'strings.dart';
import 'transport.dart';

const waitMs = 5000;

Future<Node?> waitForMatch(Session session, Wire terms, bool gone, int timeoutMs) async {
  for (final clock = Stopwatch()..start(); ; await pause(retryMs)) {
    final isLast = clock.elapsedMilliseconds >= timeoutMs;
    final result = await unless(isLast ? {} : lost, () => session.call('find', {...terms, ...session.secrecy}));
    final found = result == null ? null : Found.read(result);
    if (found != null && (found.count == 0) == gone) return found.nodes.firstOrNull;
    if (!isLast) continue;
    final message = '${termsOf(terms)} ${gone ? 'is still there' : 'has not appeared'} after $timeoutMs ms';
    throw BridgeError('timeout', session.secrets.hide(message));
  }
}

Future<void> waitForQuiet(Session session, Actor actor, int? quietMs, int timeoutMs) async {
  // A load that failed before this wait says nothing of the page that is there now.
  if (!actor.isActing) actor.sightings.loadFailure = null;
  final clock = Stopwatch()..start();
  for (var limitMs = timeoutMs; limitMs > 0; limitMs = timeoutMs - clock.elapsedMilliseconds) {
    final started = await actor.watch({'limitMs': limitMs, 'quietMs': quietMs ?? session.quietMs});
    // A new document has not been watched for long enough yet.
    if (Outcome.read(await actor.settle(started, limitMs)).quiet && session.documentId == started.startedIn) return;
  }
  throw BridgeError('timeout', 'the page was still changing after $timeoutMs ms');
}
