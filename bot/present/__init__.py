"""Views and refusals as words, scenes and screens, in a language passed in."""
