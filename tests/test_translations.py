"""Reads the source itself rather than asking Babel, so that a message which Babel overlooks is noticed."""

import ast
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

ROOT = Path(__file__).parents[1]
MESSAGE_ARGUMENTS = {"_": 1, "N_": 1, "language": 1, "ngettext": 2}


def translation_calls(source):
    """Each call, with its function's name and its message arguments."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            # A bare `language(locale)` finds a language; `request.language("…")` translates.
            if name in MESSAGE_ARGUMENTS and not (name == "language" and isinstance(node.func, ast.Name)):
                yield node, name, node.args[: MESSAGE_ARGUMENTS[name]]


def is_literal(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def is_lookup(node):
    match node:
        case ast.BoolOp(values=alternatives):
            return all(map(is_lookup, alternatives))
        case ast.Name() | ast.Attribute() | ast.Subscript() | ast.Call(func=ast.Attribute(attr="get")):
            return True
    return False


def faults(source):
    for call, name, messages in translation_calls(source):
        if not all(map(is_literal, messages)):
            # Only `_` may look up a message, which N_ has marked elsewhere.
            if name not in ("_", "language") or not is_lookup(messages[0]):
                yield f"line {call.lineno}: a computed message"
        elif name != "N_" and all(keyword.arg for keyword in call.keywords):
            given = {keyword.arg for keyword in call.keywords} | ({"count"} if name == "ngettext" else set())
            wanted = {field for message in messages for _, field, _, _ in Formatter().parse(message.value)}
            if missing := wanted - given - {None}:
                yield f"line {call.lineno}: nothing fills in {sorted(missing)}"


@pytest.fixture(scope="module")
def sources():
    files = [file for package in ("bot", "cogs") for file in (ROOT / package).rglob("*.py")]
    files.remove(ROOT / "bot/present/language.py")  # it hands other modules' messages on to gettext
    return {file.relative_to(ROOT): file.read_text(encoding="utf-8") for file in files}


def test_the_template_is_up_to_date(sources):
    used = {
        tuple(message.value for message in messages)
        for file, source in sources.items()
        if file.parts[1] not in ("cli", "demo", "rehearsal")
        for _call, _name, messages in translation_calls(source)
        if all(map(is_literal, messages))
    }
    with (ROOT / "bot/locales/remi.pot").open("rb") as template:
        listed = {tuple(entry.id) if entry.pluralizable else (entry.id,) for entry in read_po(template) if entry.id}
    assert listed == used, "run `make messages`; Babel may overlook a call inside an f-string"


def test_messages_are_literal_and_given_their_facts(sources):
    assert [f"{file}, {fault}" for file, source in sources.items() for fault in faults(source)] == []


@pytest.mark.parametrize(
    "source",
    [
        '_(f"{name} draws.")',
        '_("%s draws." % name)',
        '_("{} draws.".format(name))',
        '_(name + " draws.")',
        '_("Yes" if sure else "No")',
        "N_(message)",
        '_.ngettext("a tile", f"{count} tiles", count)',
        '_("{name} draws.", nmae=name)',
    ],
)
def test_a_faulty_call_is_noticed(source):
    assert list(faults(source))
