/// Reads the page in a WebView, follows its changes, and acts on it. Start with [attach].
library;

export 'src/bridge.dart' show Bridge, attach;
export 'src/core/errors.dart' show BridgeError, Dispatched;
export 'src/core/host.dart' show Evaluate;
export 'src/core/observation.dart' show Update;
export 'src/core/reader.dart' show Tristate;
export 'src/core/secrets.dart' show Secret, SecretName;
export 'src/core/transport.dart' show DialogAnswer;
export 'src/core/uploads.dart' show UploadFile;
export 'src/generated/messages.dart'
    hide ErrorReply, Found, Logs, ObserverMessage, Polled, Slot, SnapshotFields, Started;
export 'src/generated/scripts.dart' show earlyScript;
export 'src/generated/tables.dart' show ToolFormat, ToolProfile;
export 'src/snapshot.dart' show Snapshot, parseReply;
export 'src/tools/definitions.dart' show stepSchema, toolDefinitions, toolDefinitionsFor;
export 'src/tools/options.dart' show Proposal, ToolOptions;
export 'src/tools/reply.dart' show ToolResult;
