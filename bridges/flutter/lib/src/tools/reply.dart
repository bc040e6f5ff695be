// A tool's reply as docs/mcp.md lays it out. Only `page` may hold the page's words.
import 'dart:math';

import '../core/errors.dart';
import '../core/reader.dart';
import '../generated/tables.dart';

/// `text` is for the model.
typedef ToolResult = ({String text, bool isError});

const _charsPerToken = 3;

/// No honest head or note is as long, and a forged count must not use up the budget.
const _maxLine = 120;
final _escaped = RegExp(r'[<\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]');

String _escape(Match found) => '\\u${found[0]!.codeUnitAt(0).toRadixString(16).padLeft(4, '0')}';

/// In tokens, estimated on the high side: the model's own tokenizer is not known.
int _costOf(String text) {
  final letters = text.length - text.replaceAll(RegExp('[a-zA-Z ]+'), '').length;
  return (letters / _charsPerToken).ceil() +
      text.length -
      letters +
      text.codeUnits.where((unit) => unit > 0x7ff).length;
}

final class ToolReply {
  const ToolReply(this.head, {this.page = '', this.note = '', this.failed = false});

  /// A page can forge the runtime's replies, so only known words get outside the marked block.
  factory ToolReply.inside(Reader result) {
    final from = result.need('reply', result.part((reply) => reply));
    final (head, note) = (from.need('head', Kinds.text), from.maybe('note', Kinds.text) ?? '');
    bool knows(RegExp pattern, String line) => line.length <= _maxLine && pattern.hasMatch(line);
    if (!knows(replyHead, head) || (note.isNotEmpty && !knows(replyNote, note))) {
      throw malformed('its head or its note is none that the runtime writes');
    }
    return ToolReply(head, page: from.maybe('page', Kinds.text) ?? '', note: note, failed: from.wire['failed'] == true);
  }

  factory ToolReply.of(BridgeError error) {
    final code = errorCodes.contains(error.code) ? error.code : 'internal';
    final head = 'error $code${error.dispatched == null ? '' : ' dispatched=${error.dispatched!.name}'}';
    return ToolReply(head, page: error.message, note: code == 'dialog_open' ? 'Call handle_dialog.' : '', failed: true);
  }

  final String head, page, note;
  final bool failed;

  ToolResult within(int maxTokens) {
    var (kept, text) = (page, _laidOut(page, note));
    for (var cost = _costOf(text); cost > maxTokens; cost = _costOf(text)) {
      final start = kept.substring(0, max(kept.length * maxTokens ~/ cost - 1, 0));
      kept = start.replaceFirst(RegExp(r'\n[^\n]*$|[\ud800-\udbff]$'), '');
      text = _laidOut(kept, 'Cut to fit: call snapshot or find for the rest.');
    }
    return (text: text, isError: failed);
  }

  String _laidOut(String page, String note) => [
    head,
    if (page.isNotEmpty) '<untrusted_page>\n${page.replaceAllMapped(_escaped, _escape)}\n</untrusted_page>',
    if (note.isNotEmpty) note,
  ].join('\n');
}
