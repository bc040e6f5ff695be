analyzer:
  language:
    strict-casts: true
    strict-inference: true
    strict-raw-types: true

formatter:
  page_width: 120

linter:
  rules:
    - always_declare_return_types
    - annotate_overrides
    - avoid_dynamic_calls
    - await_only_futures
    - camel_case_types
    - cancel_subscriptions
    - directives_ordering
    - only_throw_errors
    - prefer_final_fields
    - prefer_final_locals
    - unawaited_futures
    - unnecessary_lambdas
    - unnecessary_parenthesis
    - use_rethrow_when_possible
