"""The logic of a live view, written once for sync and async hosts. It does no I/O."""
