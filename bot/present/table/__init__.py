"""The public table, its score sheets and its result."""
