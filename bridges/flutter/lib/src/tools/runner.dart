// Runs a model's call: a batch step by step, each action past the owner's hook, and a new page's first screen.
import 'dart:math';

import '../core/errors.dart';
import '../core/reader.dart';
import '../core/strings.dart';
import '../generated/tables.dart';
import 'arguments.dart';
import 'batch.dart';
import 'options.dart';
import 'reply.dart';
import 'single.dart';

final class ToolRunner {
  ToolRunner(this._single, this._options, int maxTokens)
    : _budget = min(maxTokens, profiles[_options.profile]!.maxTokens ?? maxTokens);

  final SingleCalls _single;
  final ToolOptions _options;
  final int _budget;

  Future<ToolResult> run(String name, Object? given) async =>
      (await _reply(name, given).onError<BridgeError>((error, _) => ToolReply.of(error))).within(_budget);

  Future<ToolReply> _reply(String name, Object? given) async {
    final known = profiles[_options.profile]!.tools;
    if (name == 'screenshot') {
      throw const BridgeError('unsupported', 'this host runs scripts only, so it has no pictures');
    }
    if (!known.contains(name)) throw badRequest('${excerpt(name)} is no tool; there are: ${known.join(', ')}');
    final values = argumentsIn(given);
    final batch = name == 'batch' ? Batch(values) : null;
    final replies = await batch?.run(_step) ?? [await _step(name, values)];
    final reply = batch?.joined(replies, _budget) ?? replies.last;
    return replies.last.head == 'navigated' && _options.firstScreen ? _withFirstScreen(reply) : reply;
  }

  Future<ToolReply> _step(String name, Wire values) async {
    final (acts, confirm) = (actionTools.contains(name), _options.confirm);
    if (_options.dryRun && (acts || name == 'wait_for')) {
      // What a model waits for would have come from an action.
      final reply = acts ? await _preview(name, values) : const ToolReply('dry_run');
      return reply.failed ? reply : ToolReply(reply.head, page: reply.page, note: dryRunPhrase);
    }
    if (confirm == null || readTools.contains(name)) return _single.call(name, values, _budget);
    final preview = await (acts ? _preview(name, values) : _browserPreview(name, values));
    if (preview.failed) return preview;
    final lines = preview.page.split('\n');
    final proposal = (
      tool: name,
      arguments: {...values},
      summary: lines.first,
      url: lines.skip(1).join('\n'),
      guess: preview.head.split(' ').elementAtOrNull(1),
    );
    final isAsked = _options.rule(proposal);
    if (isAsked && !await confirm(proposal)) {
      return ToolReply('error declined dispatched=no', page: proposal.summary, note: declinedPhrase, failed: true);
    }
    return _single.call(name, values, _budget, {if (isAsked) 'previewed': true});
  }

  /// The page is not sent a text until the action is allowed.
  Future<ToolReply> _preview(String name, Wire values) {
    final given = name == 'fill' ? ({...values, 'text': ''}..remove('secret')) : values;
    return _single.call(name, given, _budget, {'preview': true});
  }

  Future<ToolReply> _browserPreview(String name, Wire values) async {
    if (name != 'handle_dialog' || values['accept'] != true) {
      return ToolReply('dry_run', page: '$name\n${values['url'] ?? ''}');
    }
    // A dialog's words come as the error of any read.
    final words = RegExp('".*"').stringMatch((await _single.call('logs', {}, _budget)).page);
    return ToolReply('dry_run confirm', page: '$acceptPhrase ${words ?? ''}'.trim());
  }

  Future<ToolReply> _withFirstScreen(ToolReply reply) async {
    final room = min(_budget - reply.cost, firstScreenBudget);
    if (room < leastScreenBudget) return reply;
    final screen = await _single.call('snapshot', {}, room);
    return screen.failed ? reply : ToolReply(reply.head, page: '${reply.page}\n${screen.page}', note: screen.note);
  }
}
