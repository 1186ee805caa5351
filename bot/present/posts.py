"""A table's public messages, in its server's language."""

from bot.present.board import board_screen, ping_screen, vote_screen
from bot.present.language import language
from bot.present.lobby import notice_screen
from bot.present.screens import Screen
from bot.present.sheets import result_screen, sheet_screen
from bot.table.posts import Kind, Post
from bot.table.sight import sight, sight_after
from bot.table.state import Table

_SCREENS = {
    Kind.BOARD: board_screen,
    Kind.RESULT: result_screen,
    Kind.PING: ping_screen,
    Kind.VOTE: vote_screen,
    Kind.NOTICE: notice_screen,
}


def post_screen(table: Table, post: Post) -> Screen:
    kind, number = post
    if kind is Kind.SHEET:
        return sheet_screen(sight_after(table, number), language(table.locale))
    return _SCREENS[kind](sight(table), language(table.locale))
