// The tool `batch`: steps that run in turn, each only after the one before it was seen to work.
import '../core/errors.dart';
import '../core/reader.dart';
import '../generated/tables.dart';
import 'arguments.dart';
import 'reply.dart';

final class Batch {
  factory Batch(Wire values) {
    final steps = values['steps'];
    if (steps is! List<Object?> || values.length != 1 || steps.isEmpty || steps.length > maxSteps) {
      throw badRequest(badBatchPhrase);
    }
    return Batch._([
      for (final step in steps)
        if (step case {'tool': final String name} when stepTools.contains(name))
          (name, argumentsIn(step)..remove('tool'))
        else
          throw badRequest(badBatchPhrase),
    ]);
  }

  Batch._(this._steps);

  final List<(String, Wire)> _steps;

  Future<List<ToolReply>> run(Future<ToolReply> Function(String, Wire) call) async {
    final replies = <ToolReply>[];
    for (final (name, values) in _steps) {
      final reply = await call(name, values);
      replies.add(reply);
      if (reply.failed || reply.surprise.isNotEmpty || reply.head == 'navigated') break;
    }
    return replies;
  }

  /// If they don't all fit, each step but the last keeps only its first line, which is its target's.
  ToolReply joined(List<ToolReply> replies, int budget) {
    final last = replies.last;
    ToolReply whole({required bool isShort}) => ToolReply(
      '${last.failed ? '${last.head} at step' : 'batch'} ${replies.length} of ${_steps.length}',
      page: [
        for (final (index, ToolReply(:head, :page, :surprise)) in replies.indexed) ...[
          '-- ${index + 1}. ${_steps[index].$1}: $head${surprise.isEmpty ? '' : ', but $surprise'} --',
          if (isShort && index < replies.length - 1 && page.contains('\n'))
            '${page.split('\n').first}\n$shortenedPhrase'
          else if (page.isNotEmpty)
            page,
        ],
      ].join('\n'),
      note: '${replies.length < _steps.length ? stoppedPhrase : ''} ${last.note}'.trim(),
      failed: last.failed,
    );
    return whole(isShort: whole(isShort: false).cost > budget);
  }
}
