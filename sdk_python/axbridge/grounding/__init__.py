"""Short lists of a page's controls, from which a model picks the one that serves a goal."""
