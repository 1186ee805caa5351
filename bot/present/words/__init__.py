"""Phrases that many screens share."""
