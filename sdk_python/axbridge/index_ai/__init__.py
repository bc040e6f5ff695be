"""Read what a site publishes for agents under index-ai 1.0-rc2. All of its text is untrusted."""

from .documents import IndexNode, Manifest
from .site import Site, discover

__all__ = ["IndexNode", "Manifest", "Site", "discover"]
