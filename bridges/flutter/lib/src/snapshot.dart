import 'core/errors.dart';
import 'core/nodes.dart';
import 'core/query.dart';
import 'core/reader.dart';
import 'core/reply.dart';
import 'generated/messages.dart';

/// A page as it was read at one moment.
final class Snapshot extends SnapshotFields {
  Snapshot.read(super.from)
    : _tree = from.maybe('tree', from.node(Node.read)),
      _text = from.maybe('text', Kinds.text),
      super.read() {
    if (_tree == null && _text == null) throw malformed('it has neither tree nor text, so it is not a snapshot');
  }

  final Node? _tree;
  final String? _text;

  Node get tree => _tree ?? (throw badRequest('this reply holds only text; ask for JSON to get nodes'));

  /// The page in the text format, for a model.
  String get text => _text ?? (throw badRequest('this reply holds only a tree; ask for the text format'));

  /// Every node in document order, the root first.
  List<Node> nodes() => walk(tree);

  /// The one node that [findAll] gives, else a `not_found` or `ambiguous` error that names the candidates.
  Node find({String? role, Pattern? name, Pattern? hint, String? ref, bool Function(Node node)? where}) =>
      onlyMatch(nodes(), (role: role, name: name, hint: hint, ref: ref, where: where));

  /// A string matches a whole name or hint: exactly or, if no node does, ignoring case and spacing.
  List<Node> findAll({String? role, Pattern? name, Pattern? hint, String? ref, bool Function(Node node)? where}) =>
      matches(nodes(), (role: role, name: name, hint: hint, ref: ref, where: where));
}

/// Decodes the reply of a script from `axbridge script`, as any WebView gives it. An error reply throws.
Snapshot parseReply(Object? reply) => Snapshot.read(decodeResult(reply));
