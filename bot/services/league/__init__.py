"""Seasons and ratings: keeping the books, and reading them."""
