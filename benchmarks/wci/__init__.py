"""WCI's grounding benchmark, with axbridge's own views as further rows. docs/grounding.md has the method."""
