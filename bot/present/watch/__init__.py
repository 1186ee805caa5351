"""What spectators see."""
