"""The daily puzzle's screens."""
