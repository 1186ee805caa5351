"""Getting screens to Discord, and keeping them in step."""
