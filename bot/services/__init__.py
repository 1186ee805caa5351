"""The application: every use case, and all that runs by itself. Nothing here imports Discord."""
