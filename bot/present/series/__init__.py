"""A series of tournaments, as its players and its organiser see it."""
