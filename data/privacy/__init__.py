"""Finding and removing what is stored about a member or a server."""
