"""Options, nodes, outcomes and changes, and how they are decoded from the wire."""
