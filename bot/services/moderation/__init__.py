"""Keeping the peace: bans, removals, and the pairs in which one always loses."""
