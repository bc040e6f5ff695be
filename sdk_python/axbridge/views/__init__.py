"""The public views, which run a session's operations on an adapter."""
