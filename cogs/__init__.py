"""Discord's face: slash commands, components, and the messages that show the tables."""
