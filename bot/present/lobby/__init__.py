"""The lobby, and the editor of house rules."""
