"""The bot in a browser, on an offline Discord. It needs the `demo` extra."""
