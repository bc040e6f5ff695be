import 'dart:async';

import '../generated/tables.dart';

/// An action that a model has asked for, and that has not been done yet.
///
/// - `summary`: One line for a person, such as `click button "Pay"`. Its words come from the page.
/// - `url`: Of the document that holds the target or, for `navigate`, of the page to open.
/// - `guess`: `pay`, `delete`, `send`, `submit` or `confirm`, if the action looks like one of those.
typedef Proposal = ({String tool, Map<String, Object?> arguments, String summary, String url, String? guess});

bool _hasGuess(Proposal proposal) => proposal.guess != null;

/// What the app's owner decides about a model's tools.
final class ToolOptions {
  const ToolOptions({
    this.profile = ToolProfile.full,
    this.confirm,
    this.rule = _hasGuess,
    this.dryRun = false,
    this.firstScreen = true,
  });

  final ToolProfile profile;

  /// It is asked before each action that [rule] picks.
  final FutureOr<bool> Function(Proposal)? confirm;

  /// By default, the actions that have a `guess`.
  final bool Function(Proposal) rule;

  /// Each action says what it would do, and does nothing.
  final bool dryRun;

  /// A call that leads to a new page answers with the start of that page.
  final bool firstScreen;
}
