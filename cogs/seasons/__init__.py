"""The `/season` commands, and the controls on their screens."""
