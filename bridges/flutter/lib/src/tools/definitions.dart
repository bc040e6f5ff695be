// What the tools are called and what they take.
import 'dart:convert';

import '../generated/tables.dart';

/// The tools of a profile, in the form that MCP or a vendor's API takes.
List<Map<String, Object?>> toolDefinitionsFor(ToolFormat format, {ToolProfile profile = ToolProfile.full}) =>
    (jsonDecode(profiles[profile]!.definitions[format.index]) as List<Object?>).cast();

/// The tools for a model, as MCP lists them.
final toolDefinitions = toolDefinitionsFor(ToolFormat.mcp);

/// A JSON Schema of the next step, which allows only the refs that the replies in [text] offer.
Map<String, Object?> stepSchema(String text, {ToolProfile profile = ToolProfile.full}) {
  final refs = offeredRefPattern.allMatches(text).map((found) => found[1]).nonNulls.toSet().map(jsonEncode).join(',');
  final schemas = profiles[profile]!;
  final source = refs.isEmpty ? schemas.stepSchemaWithoutRefs : schemas.stepSchema.replaceFirst(refsMark, refs);
  return jsonDecode(source) as Map<String, Object?>;
}
