"""Writes each language's types, checks and methods from the definitions in protocol/."""
