"""A tournament's words and screens."""
