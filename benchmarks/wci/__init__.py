"""WCI's grounding benchmark, with axbridge's own views as further rows. docs/reference/grounding.md has the method."""
