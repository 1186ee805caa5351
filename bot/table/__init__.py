"""The life of a table around the rules: lobby, turns, clocks and votes. Pure: a change returns the next table."""
