"""The screens of `/moderate`, and what a banned member is told."""
