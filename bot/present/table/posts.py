"""A table's public messages, in its server's language."""

from dataclasses import replace
from typing import cast

from bot.present.language import language
from bot.present.lobby.screen import notice_screen
from bot.present.replay.buttons import look_back_buttons
from bot.present.replay.records import seal_line
from bot.present.screens import Button, Screen, lines
from bot.present.table.calls import call_screen
from bot.present.table.screen import ping_screen, table_screen
from bot.present.table.sheets import result_screen, sheet_screen
from bot.present.table.votes import vote_screen
from bot.table.posts import Kind, Post
from bot.table.sight import sight, sight_after
from bot.table.state import Table

_SCREENS = {
    Kind.BOARD: table_screen,
    Kind.RESULT: result_screen,
    Kind.PING: ping_screen,
    Kind.VOTE: vote_screen,
    Kind.NOTICE: notice_screen,
}


def post_screen(table: Table, post: Post) -> Screen:
    kind, number = post
    _ = language(table.locale)
    if kind is Kind.SHEET:
        sheet = sheet_screen(sight_after(table, number), _)
        buttons = cast(list[Button], sheet.rows[0])
        rows = [[*buttons, *look_back_buttons(table.id, number, _)], *sheet.rows[1:]]
        return replace(sheet, text=lines(sheet.text, seal_line(table, number, _)), rows=rows)
    if kind is Kind.CALL:
        return call_screen(table, number, _)
    screen = _SCREENS[kind](sight(table), _)
    if kind is Kind.BOARD and table.hand and not table.hand.ended and table.hand.turn < len(table.players):
        return replace(screen, text=lines(screen.text, seal_line(table, len(table.hands), _)))
    return screen
