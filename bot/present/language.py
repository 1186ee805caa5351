"""Translation. Catalogues are read from their .po source, so there is no build step to forget."""

import gettext
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po


@dataclass(frozen=True)
class Language:
    """Call it to translate and fill in a message: `_("{name} draws.", name=name)`."""

    code: str
    catalogue: gettext.NullTranslations

    def __call__(self, message: str, /, **facts: object) -> str:
        return self.catalogue.gettext(message).format(**facts)

    def ngettext(self, one: str, many: str, count: int, /, **facts: object) -> str:
        """The form for `count`, which the message may use as {count}."""
        return self.catalogue.ngettext(one, many, abs(count)).format(**{"count": count, **facts})


def N_(message: str) -> str:
    """Mark a message for extraction where it is translated later."""
    return message


# Each in its own words, so that a reader finds theirs whatever is in force.
LANGUAGE_NAMES = {"en": "English", "ro": "Română"}
ENGLISH = Language("en", gettext.NullTranslations())


def language(locale: str | None) -> Language:
    """The language for a locale such as `ro` or `en-US`; English where there is no catalogue."""
    code = (locale or "").replace("_", "-").partition("-")[0].lower()
    return ENGLISH if code == ENGLISH.code else _languages().get(code, ENGLISH)


@cache
def _languages() -> dict[str, Language]:
    found = {}
    for file in (files("bot") / "locales").iterdir():
        code, _, suffix = file.name.partition(".")
        if suffix == "po":
            compiled = BytesIO()
            write_mo(compiled, read_po(BytesIO(file.read_bytes())))
            compiled.seek(0)
            found[code] = Language(code, gettext.GNUTranslations(compiled))
    return found
