"""The scripts that hosts evaluate, as strings and as source files."""
