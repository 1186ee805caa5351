"""Advice on a position, from a view alone. Pure."""
