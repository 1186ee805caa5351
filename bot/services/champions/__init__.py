"""Reigning champions: their crowns at the table, and their roles."""
