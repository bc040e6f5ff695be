# Generated from protocol/ by `make generate`. Do not edit.
