"""The daily puzzle: a position from real play, in which to go out for the most points."""
