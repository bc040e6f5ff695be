"""Snapshots of HTML with no browser. The rules mirror bridges/js/src; parity tests hold the two together."""
