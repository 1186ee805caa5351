"""SQLite: numbered migrations and typed queries."""
