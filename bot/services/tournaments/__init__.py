"""Tournaments in play: changing them, hosting their tables, and what their channels are owed."""
