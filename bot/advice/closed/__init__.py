"""Advice for closed remi: how far a rack is from each board, and the computers that play for one."""
