// The replies that every host's decoder must read alike. See tests/replies/README.md.
import 'dart:convert';
import 'dart:io';
import 'dart:math';

import 'package:axbridge/axbridge.dart';
import 'package:axbridge/src/core/patch.dart';
import 'package:axbridge/src/core/reader.dart';
import 'package:axbridge/src/core/reply.dart';
import 'package:axbridge/src/generated/messages.dart';

import 'support/runner.dart';

List<Wire> _cases(String name) =>
    ((jsonDecode(File('$root/tests/replies/$name.json').readAsStringSync()) as Wire)['cases'] as List<Object?>).cast();

/// A case either fails with its `error`, or gives what [verify] expects.
void _replay<T>(String file, T Function(Wire each) decode, void Function(T decoded, Wire each) verify) {
  for (final each in _cases(file)) {
    test('$file.json: ${each['name']}', () async {
      if (each['error'] case final String code) {
        same((await fails(code, () => decode(each))).dispatched?.name, each['dispatched']);
      } else {
        verify(decode(each), each);
      }
    });
  }
}

/// Typed values under the wire's keys, without those that are empty or false.
Wire _given(Wire values) =>
    {...values}..removeWhere((_, value) => const {'null', 'false', '""', '[]', '{}'}.contains(jsonEncode(value)));

List<Wire> _flat(Node node, int depth) => [
  _given({
    'depth': depth,
    'role': node.role,
    'name': node.name,
    'description': node.description,
    'hint': node.hint,
    'ref': node.ref,
    'tag': node.tag,
    'interactive': node.interactive,
    'focusable': node.focusable,
    'value': node.value,
    'placeholder': node.placeholder,
    'url': node.url,
    'inputType': node.inputType,
    'state': node.state.toJson(),
    'bounds': node.bounds?.toJson(),
    'selector': node.selector,
    'xpath': node.xpath,
    'attributes': node.attributes,
    'wci': node.wci,
    'unavailable': node.unavailable,
    'cut': node.cut == 0 ? null : node.cut,
    'nameHash': node.nameHash,
  }),
  for (final child in node.children) ..._flat(child, depth + 1),
];

List<Wire> _changes(List<Change> changes) => [
  for (final change in changes) {'op': change.op.word, 'path': change.path, 'node': change.node.toJson()},
];

Wire _message(ObserverMessage message) => _given({
  'seq': message.seq,
  'changes': _changes(message.changes),
  'text': message.text,
  'url': message.url,
  'overflow': message.overflow,
  'changedAt': message.changedAt?.toInt(),
  'mutationCount': message.mutationCount == 0 ? null : message.mutationCount,
});

Wire _live(Wire each) {
  final result = decodeResult(each['raw']);
  switch (each['kind']) {
    case 'started':
      final Started(:id, :point) = Started.read(result);
      return {'id': id, 'point': point?.toJson()};
    case 'message':
      return _message(ObserverMessage.read(result));
    case 'poll':
      final Polled(:seq, :messages, :snapshot) = Polled.read(result);
      if (snapshot == null) return {'seq': seq, 'messages': messages.map(_message)};
      return {'seq': seq, 'tree': Snapshot.read(Reader(snapshot.toJson(), null)).tree.toJson()};
    default:
      final outcome = Outcome.read(result);
      return _given({
        'done': result.need('done', Kinds.flag),
        'effect': outcome.effect.word,
        'url': outcome.url,
        'quiet': outcome.quiet,
        'node': outcome.node?.toJson(),
        'changes': _changes(outcome.changes),
        'text': outcome.text,
        'point': outcome.point?.toJson(),
        'scroll': outcome.scroll?.toJson(),
        'defaultAction': outcome.defaultAction,
        'cut': outcome.cut.changes == 0 ? null : outcome.cut.changes,
      });
  }
}

Node _patched(Wire each) {
  final (from, before) = (Reader(each, null), jsonEncode(each));
  final changes = from.need('changes', Kinds.list(from.part(Change.read)));
  final after = Reader({'tree': applyChanges(from.need('tree', from.node(Node.read)), changes)}, null);
  same(jsonEncode(each), before);
  return Snapshot.read(after).tree;
}

void replyTests() {
  _replay('cases', (each) => parseReply(each['raw']), (page, each) {
    final expected = each['snapshot'] as Wire;
    same(_given(expected), {
      ..._given({'url': page.url, 'title': page.title, 'documentId': page.documentId}),
      ..._given({'nextRef': page.nextRef, 'nextCursor': page.nextCursor}),
      if (expected.containsKey('text')) 'text': page.text,
      if (expected['nodes'] case [_, ...]) 'nodes': _flat(page.tree, 0),
    });
  });
  _replay('live', _live, (decoded, each) => same(decoded, each['expect']));
  _replay('changes', _patched, (tree, each) => same(tree.toJson(), each['after']));

  test('a reply with any value swapped is read or refused, and never crashes the decoder', () {
    const odd = ['null', '-1', '1e999', '0.5', 'true', '"x"', '[]', '[null]', '{}', '{"role":1}'];
    final (random, value) = (Random(15), RegExp(r'(?<=":)("[^"\\]*"|[\w.]+)'));
    var refused = 0;
    for (final each in [..._cases('cases'), ..._cases('live')].where((each) => each['recorded'] == true)) {
      final raw = each['raw'] as String;
      for (final found in value.allMatches(raw)) {
        final swapped = raw.replaceRange(found.start, found.end, odd[random.nextInt(odd.length)]);
        try {
          each.containsKey('kind') ? _live({...each, 'raw': swapped}) : parseReply(swapped);
        } on BridgeError {
          refused++;
        }
      }
    }
    check(refused > 100, 'only $refused were refused');
  });
}
