"""The `/watch` commands, and the controls on their screens."""
