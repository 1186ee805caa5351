"""Standings, ratings, history and player cards, in words and pictures."""
