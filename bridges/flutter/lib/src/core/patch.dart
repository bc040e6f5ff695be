import '../generated/messages.dart';
import '../generated/tables.dart';
import 'errors.dart';
import 'reader.dart';

List<Wire> _childrenOf(Wire node) => [...?(node['children'] as List<Object?>?)?.cast<Wire>()];

Wire _withChildren(Wire node, List<Wire> children) =>
    children.isEmpty ? ({...node}..remove('children')) : {...node, 'children': children};

Wire _changed(Wire at, Change change, List<int> path) {
  final children = _childrenOf(at);
  if (path.isEmpty && change.op == Op.update) return _withChildren(change.node.toJson(), children);
  final index = path.firstOrNull ?? -1;
  final op = path.length == 1 ? change.op : Op.update;
  if (index < 0 || index >= children.length + (op == Op.add ? 1 : 0))
    throw malformed("a change's path is not in the tree");
  switch (op) {
    case Op.add:
      children.insert(index, change.node.toJson());
    case Op.remove:
      children.removeAt(index);
    case Op.update:
      children[index] = _changed(children[index], change, path.sublist(1));
  }
  return _withChildren(at, children);
}

/// The tree after the changes, in the wire's form. [tree] stays as it was.
Wire applyChanges(Node tree, List<Change> changes) => changes.fold(
  tree.toJson(),
  (before, change) => change.path.length < maxNodeDepth ? _changed(before, change, change.path) : throw tooDeep,
);
