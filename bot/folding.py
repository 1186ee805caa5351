"""Typed text made comparable, since people on phones leave out capitals and diacritics."""

from anyascii import anyascii


def folded(text: str) -> str:
    """Plain lower-case ASCII with single spaces: "Ștefania" and " STEFANIA" fold alike."""
    return " ".join(anyascii(text).lower().split())
