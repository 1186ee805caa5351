"""Remi for Discord: the rules, the tables and the words."""
