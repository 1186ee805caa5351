"""What is a member's own: their tables and their data."""
