"""Who sits with whom: no byes, new opponents, and a fair share of short tables and starting seats."""
