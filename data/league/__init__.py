"""A server's league: its players, seasons and results, and the totals that they add up to."""
