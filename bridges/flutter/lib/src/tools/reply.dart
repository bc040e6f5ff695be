// A tool's reply as docs/reference/tools.md lays it out. Only `page` may hold the page's words.
import '../core/errors.dart';
import '../core/reader.dart';
import '../generated/tables.dart';

/// `text` is for the model.
typedef ToolResult = ({String text, bool isError});

/// No honest head or note is as long, and a forged count must not use up the budget.
const _maxLine = 120;
final _escaped = RegExp(r'[<\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]');

String _escape(Match found) => '\\u${found[0]!.codeUnitAt(0).toRadixString(16).padLeft(4, '0')}';

/// What a UTF-16 unit beyond ASCII costs, in thirds of a token.
int _thirds(int unit) => switch (unit) {
  < 0x80 => 0,
  < 0x800 => 3,
  _ => 5,
};

final class ToolReply {
  const ToolReply(this.head, {this.page = '', this.note = '', this.failed = false, this.surprise = ''});

  /// A page can forge the runtime's replies, so only known words get outside the marked block.
  factory ToolReply.inside(Reader result) {
    final from = result.need('reply', result.part((reply) => reply));
    final (head, note) = (from.need('head', Kinds.text), from.maybe('note', Kinds.text) ?? '');
    bool knows(RegExp pattern, String line) => line.length <= _maxLine && pattern.hasMatch(line);
    if (!knows(replyHead, head) || (note.isNotEmpty && !knows(replyNote, note))) {
      throw malformed('its head or its note is none that the runtime writes');
    }
    return ToolReply(
      head,
      page: from.maybe('page', Kinds.text) ?? '',
      note: note,
      failed: from.wire['failed'] == true,
      surprise: from.maybe('surprise', Kinds.text) ?? '',
    );
  }

  factory ToolReply.of(BridgeError error) {
    final code = errorCodes.contains(error.code) ? error.code : 'internal';
    final head = 'error $code${error.dispatched == null ? '' : ' dispatched=${error.dispatched!.name}'}';
    return ToolReply(head, page: error.message, note: code == 'dialog_open' ? 'Call handle_dialog.' : '', failed: true);
  }

  final String head, page, note;
  final bool failed;

  /// Why a batch must not go on.
  final String surprise;

  /// In tokens, estimated: the model's own tokenizer is not known.
  int get cost {
    final text = _text;
    return tokenPattern.allMatches(text).length + (text.codeUnits.fold(0, (sum, unit) => sum + _thirds(unit)) + 2) ~/ 3;
  }

  ToolResult within(int maxTokens) {
    var reply = this;
    for (var cost = reply.cost; cost > maxTokens && reply.page.isNotEmpty; cost = reply.cost) {
      final start = reply.page.substring(0, reply.page.length * maxTokens ~/ cost);
      final kept = start.replaceFirst(RegExp(r'\n[^\n]*$|[\ud800-\udbff]$'), '');
      reply = ToolReply(head, page: kept, note: cutPhrase);
    }
    return (text: reply._text, isError: failed);
  }

  String get _text => [
    head,
    if (page.isNotEmpty) '<untrusted_page>\n${page.replaceAllMapped(_escaped, _escape)}\n</untrusted_page>',
    if (note.isNotEmpty) note,
  ].join('\n');
}
