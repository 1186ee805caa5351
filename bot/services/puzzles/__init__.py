"""The daily puzzle: members' tries, and the morning post."""
