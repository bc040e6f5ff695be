// What only the host sees of an action: a new window, a download, a failed load, or a navigation that will not come.
import 'reader.dart';

/// The news of a download may follow the end of a load.
const _stayAfterMs = 250;
const _latestEchoMs = 5000;

enum Sighting { opened, download }

final class Sightings {
  /// Why the page that the action led to did not load.
  String? loadFailure;
  final _seen = <String, String>{};
  final _echoes = <Sighting, Stopwatch>{};
  Stopwatch? _sinceLoad;

  /// An action begins.
  void clear() {
    _seen.clear();
    _sinceLoad = loadFailure = null;
  }

  void see(Sighting kind, String value) {
    final since = _echoes.remove(kind);
    if (since == null || since.elapsedMilliseconds >= _latestEchoMs) _seen[kind.name] = value;
  }

  /// A page that still answers after a load has ended has stayed.
  void setLoading(bool isLoading) => _sinceLoad = isLoading ? null : (Stopwatch()..start());

  Wire toParams() => {..._seen, 'stayed': (_sinceLoad?.elapsedMilliseconds ?? 0) >= _stayAfterMs};

  /// The page often tells first. What the host then sees is not the next action's doing.
  void expectEchoes(Wire outcome) {
    for (final kind in Sighting.values) {
      if (outcome[kind.name] != null && _seen[kind.name] == null) _echoes[kind] = Stopwatch()..start();
    }
  }
}
