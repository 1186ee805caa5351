"""Spectators: what they may watch, and what each mirror should be showing."""
