"""Real engines and a loopback server for the tests. See docs/development.md."""
