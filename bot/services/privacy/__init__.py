"""What is stored about a member or a server, and its removal."""
