"""Words that change their form with the sentence they are put in.

A translation may list forms after its plain one, under names of the translator's choosing:

    joker  ->  joker | the: jokerul | a: un joker

Another translation then asks for one: "Lipește {tile:the}". With a capital, {tile:The}, it starts a sentence.
A form that a word doesn't have is its plain one.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from string import Formatter

_FORM = re.compile(r" \| ([a-z]+): ")


class Phrase(str):
    """The plain form, which knows the others."""

    forms: Mapping[str, str]

    @classmethod
    def of(cls, plain: str, forms: Mapping[str, str]) -> str:
        if not forms:
            return plain
        phrase = cls(plain)
        phrase.forms = forms
        return phrase


def in_each_form(words: str, change: Callable[[str], str]) -> str:
    return Phrase.of(change(words), {name: change(form) for name, form in _forms(words).items()})


def joined(separator: str, parts: Iterable[str]) -> str:
    """As `str.join`, but the list has the forms of its parts."""
    parts = list(parts)
    names = {name for part in parts for name in _forms(part)}
    forms = {name: separator.join(_forms(part).get(name, part) for part in parts) for name in names}
    return Phrase.of(separator.join(parts), forms)


def filled(translation: str, facts: Mapping[str, object]) -> str:
    plain, forms = split_forms(translation)
    return Phrase.of(_fill(plain, facts), {name: _fill(form, facts) for name, form in forms.items()})


@cache
def split_forms(translation: str) -> tuple[str, Mapping[str, str]]:
    plain, *rest = _FORM.split(translation)
    return plain, dict(zip(rest[::2], rest[1::2], strict=True))


def _forms(words: object) -> Mapping[str, str]:
    return words.forms if isinstance(words, Phrase) else {}


def _fill(template: str, facts: Mapping[str, object]) -> str:
    return "".join(text + (_form(facts[name], form) if name else "") for text, name, form in _fields(template))


@cache
def _fields(template: str) -> list[tuple[str, str | None, str]]:
    return [(text, name, form or "") for text, name, form, _ in Formatter().parse(template)]


def _form(fact: object, name: str) -> str:
    words = _forms(fact).get(name.lower()) or format(fact)
    # The first letter, which may come after a tile's icon.
    return re.sub(r"\w", lambda letter: letter[0].upper(), words, count=1) if name.istitle() else words
