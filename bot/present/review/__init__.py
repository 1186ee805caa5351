"""A player's review of a finished hand: its overview, a page for each finding, and a turn tried again."""
