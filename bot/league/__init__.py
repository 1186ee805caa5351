"""Standings, ratings, seating and tournament formats. Pure."""
