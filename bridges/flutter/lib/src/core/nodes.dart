import '../generated/messages.dart';
import 'errors.dart';
import 'host.dart';

/// A node and all that are in it, in document order.
List<Node> walk(Node node) => [node, ...node.children.expand(walk)];

/// A node goes with all that the runtime needs to tell that the element is still the same.
Object? targetToWire(Object? target) => switch (target) {
  null || String() => target,
  Node(:final ref?, documentId: null) => ref,
  Node() => withoutNulls({
    for (final key in const ['ref', 'selector', 'role', 'nameHash', 'hint']) key: target.toJson()[key],
    'name': target.name,
    'documentId': target.documentId,
  }),
  _ => throw badRequest('give a node, a ref such as e12, or a selector'),
};
