"""The `/tournament` commands, and the controls on their screens."""
