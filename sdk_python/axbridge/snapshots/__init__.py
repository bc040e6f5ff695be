"""A whole page as a reply gave it, with everything that can be made from it."""
