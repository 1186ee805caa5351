"""Saved set-ups: the private screen on which they are used, saved and deleted."""

from collections.abc import Sequence
from enum import StrEnum

from bot.folding import folded
from bot.present.confirmation import confirmation
from bot.present.controls import Control
from bot.present.language import Language
from bot.present.rulebook import house_words, setup_words
from bot.present.screens import Button, Form, Menu, Option, Row, Screen, lines, small
from bot.present.words.names import inert
from bot.table.saved import NAME_LENGTH, Saved, Source
from bot.table.setup import Setup


class SetupsAction(StrEnum):
    """The subject is the lobby, or 0 away from one. The values are on old messages: add to them, never change them."""

    SHOW = "setups"
    USE = "setupuse"
    NAME = "setupname"
    SAVE = "setupsave"
    ASK_DELETE = "setupask"
    DELETE = "setupdelete"


FOR_SERVER = "server"


def setups_screen(
    saved: Sequence[Saved], table: int, current: Setup | None, is_manager: bool, news: str | None, _: Language
) -> Screen:
    """`current` is the lobby's set-up, while there is a lobby."""
    rows: list[Row] = []
    if current and saved:
        rows.append(Menu(_("Use a set-up…"), Control(SetupsAction.USE, table), [_option(one, _) for one in saved]))
    if theirs := [one for one in saved if one.source is Source.MEMBER or (is_manager and one.source is Source.SERVER)]:
        options = [_option(one, _) for one in theirs]
        rows.append(Menu(_("Delete a set-up…"), Control(SetupsAction.ASK_DELETE, table), options))
    if current:
        buttons = [Button(_("Save as mine…"), Control(SetupsAction.NAME, table), "primary")]
        if is_manager:
            buttons.append(Button(_("Save for the server…"), Control(SetupsAction.NAME, table, detail=FOR_SERVER)))
        rows.append(buttons)
    text = lines(
        _("**Saved set-ups**"),
        news,
        _names_words(saved, _),
        _("This table: {setup}", setup=_summary(current, _)) if current else _("A lobby's **Set-ups** saves one."),
        small([_("`/remi new` opens a table with any of them. Yours go with you to every server.")]),
    )
    return Screen(text, rows)


def name_form(control: Control, _: Language) -> Form:
    return Form(_("Save this set-up"), control._replace(action=SetupsAction.SAVE), _("Its name"), "", NAME_LENGTH)


def delete_question(saved: Saved, table: int, _: Language) -> Screen:
    if saved.source is Source.SERVER:
        question = _("Delete **{name}** for everybody in this server?", name=inert(saved.name))
    else:
        question = _("Delete your set-up **{name}**?", name=inert(saved.name))
    return confirmation(
        lines(question, setup_words(saved.setup, _), house_words(saved.setup.rules, _)),
        Button(_("Delete it"), Control(SetupsAction.DELETE, table, detail=saved.key)),
        Button(_("Back"), Control(SetupsAction.SHOW, table)),
    )


def suggestions(saved: Sequence[Saved], typed: str, _: Language) -> list[tuple[str, str]]:
    options = (_option(one, _) for one in saved)
    return [(f"{one.label} · {one.description}", one.value) for one in options if folded(typed) in folded(one.label)]


def _option(saved: Saved, _: Language) -> Option:
    label = _("{name} (the server's)", name=saved.name) if saved.source is Source.SERVER else saved.name
    return Option(label or _("My last set-up"), saved.key, _summary(saved.setup, _))


def _names_words(saved: Sequence[Saved], _: Language) -> str:
    own, offered = (
        ", ".join(inert(one.name) for one in saved if one.source is source) for source in (Source.MEMBER, Source.SERVER)
    )
    told = lines(own and _("Yours: {names}", names=own), offered and _("The server's: {names}", names=offered))
    return told or _("None is saved yet.")


def _summary(setup: Setup, _: Language) -> str:
    parts = [setup_words(setup, _), *([_("casual")] if setup.casual else [])]
    if count := len(setup.rules.house_options()):
        parts.append(_.ngettext("{count} house rule", "{count} house rules", count))
    return " · ".join(parts)
