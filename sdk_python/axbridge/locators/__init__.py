"""Find a locator's element, wait until it can be acted on, and say why not."""
