"""A tournament's whole life, as functions from one immutable value to the next."""
