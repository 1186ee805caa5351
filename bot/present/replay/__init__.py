"""Looking back at a finished hand: its replay, its GIF, its review, its record and its seal."""
