"""Translation. Catalogues are read from their .po source, so there is no build step to forget."""

import gettext
import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from bot.present.phrases import filled, split_forms

_COMMAND = re.compile(r"`/([a-z]+(?: [a-z]+)?)`")


@dataclass(frozen=True)
class Language:
    """Call it to translate and fill in a message: `_("{name} draws.", name=name)`."""

    code: str
    catalogue: gettext.NullTranslations

    def __call__(self, message: str, /, **facts: object) -> str:
        return filled(_with_commands(self.catalogue.gettext(message), self), facts)

    def ngettext(self, one: str, many: str, count: int, /, **facts: object) -> str:
        """The form for `count`, which the message may use as {count}."""
        return filled(_with_commands(self.catalogue.ngettext(one, many, abs(count)), self), {"count": count, **facts})

    def wording(self, message: str) -> str:
        """The translation's plain form, with nothing filled in."""
        return split_forms(self.catalogue.gettext(message))[0]

    def command(self, name: str) -> str:
        """A command such as "remi play" as this language's readers know it, ready for a text: `/remi joacă`."""
        return f"`/{' '.join(self.catalogue.gettext(f'/{word}').removeprefix('/') for word in name.split())}`"


@cache
def _with_commands(translation: str, language: Language) -> str:
    return _COMMAND.sub(lambda named: language.command(named[1]), translation)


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
