"""From items to the tree of a mode, and from that to a result."""
