"""Join frames of other origins to their page. Each has a runtime of its own, and only the host sees them all."""
