"""The `/remi` commands, and the controls on their screens."""
