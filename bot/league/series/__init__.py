"""A tournament that recurs: its dates, its editions and its points."""
