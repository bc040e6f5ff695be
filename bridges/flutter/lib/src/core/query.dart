// Finds nodes in a snapshot.
import '../generated/messages.dart';
import 'errors.dart';
import 'strings.dart';

typedef Query = ({String? role, Pattern? name, Pattern? hint, String? ref, bool Function(Node)? where});

const _maxCandidates = 8;

String _loose(String text) => tidy(text).toUpperCase().toLowerCase();

List<Node> _withText(List<Node> nodes, Pattern? wanted, String Function(Node) textOf, [int? Function(Node)? hashOf]) {
  if (wanted is! String) return [...nodes.where((node) => wanted == null || textOf(node).contains(wanted))];
  final exact = [...nodes.where((node) => textOf(node) == wanted || hashOf?.call(node) == hash(wanted))];
  return exact.isNotEmpty ? exact : [...nodes.where((node) => _loose(textOf(node)) == _loose(wanted))];
}

List<Node> matches(List<Node> nodes, Query query) {
  final (:role, :name, :hint, :ref, :where) = query;
  bool fits(Node node) =>
      (role ?? node.role) == node.role && (ref ?? node.ref) == node.ref && (where?.call(node) ?? true);
  final named = _withText([...nodes.where(fits)], name, (node) => node.name, (node) => node.nameHash);
  return _withText(named, hint, (node) => node.hint);
}

String _label(Node node) => [
  node.role,
  if (node.name.isNotEmpty) excerpt(node.name),
  if (node.hint.isNotEmpty) '~${excerpt(node.hint)}',
  node.ref,
].nonNulls.join(' ');

String _listed(Iterable<Node> nodes) => [
  ...nodes.take(_maxCandidates).map(_label),
  if (nodes.length > _maxCandidates) 'and ${nodes.length - _maxCandidates} more',
  if (nodes.isEmpty) 'none',
].join(', ');

Node onlyMatch(List<Node> nodes, Query query) {
  final found = matches(nodes, query);
  if (found.length == 1) return found.single;
  final (:role, :name, :hint, :ref, :where) = query;
  final wanted =
      '(${termsOf({'role': role, 'name': name, 'hint': hint, 'ref': ref, if (where != null) 'where': '…'})})';
  if (found.isNotEmpty) throw BridgeError('ambiguous', '${found.length} nodes match $wanted: ${_listed(found)}');
  final nearest = {
    if (name ?? hint case final String word)
      ...nodes.where((node) => _loose(node.name + node.hint).contains(_loose(word))),
    ...nodes.where((node) => node.role == role),
  };
  final candidates = nearest.isNotEmpty ? nearest : nodes.where((node) => node.interactive);
  throw BridgeError('not_found', 'no node matches $wanted; the nearest are: ${_listed(candidates)}');
}
