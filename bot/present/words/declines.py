"""Why a table turned a request down, and what to do instead."""

from collections.abc import Iterable
from enum import Enum

from bot.declines import Declined, Why
from bot.present.language import N_, Language
from bot.present.tournaments.declines import TOURNAMENT_DECLINES

DECLINES = {
    Why.NO_TABLE: N_("There is no table in this channel. Open one with `/remi new`."),
    Why.CHANNEL_TAKEN: N_("This channel already has a table."),
    Why.OVER: N_("That table has closed. Open another with `/remi new`."),
    Why.NOT_STARTED: N_("The match hasn't started yet. Press Start once everybody has joined."),
    Why.STARTED: N_("This match has already started."),
    Why.PAUSED: N_("The match is paused. Press Resume to play on."),
    Why.NOT_PAUSED: N_("The match isn't paused."),
    Why.NOBODY_THERE: N_("No player is at the table. One of them has to press Resume."),
    Why.FULL: N_("All {count} seats are taken. `/remi new` offers a second table in a thread."),
    Why.ONE_DECK: N_("A single deck is for exactly two players, and this table would have {count}."),
    Why.SEATED: N_("You already have a seat at this table."),
    Why.NOT_SEATED: N_("You have no seat at this table. Press Join first."),
    Why.WATCHING: N_("You aren't playing at this table, but you are welcome to watch."),
    Why.LEFT: N_("You have left this match. `/remi join` gives you your seat back."),
    Why.TOO_FEW: N_("Remi takes at least 2 players. Ask a friend to press Join, or add a computer."),
    Why.HAND_IN_PLAY: N_("A hand is being played."),
    Why.PAIRS_FIRST: N_("Pairs come first. Play begins once everybody has pressed Ready."),
    Why.OFFER_GONE: N_("That offer has changed or gone, so nothing was swapped."),
    Why.NOTHING_TO_UNDO: N_("There is nothing to undo. A draw and a throw are final."),
    Why.STALE: N_("That rack was out of date, so nothing was played. This is how things stand now."),
    Why.VOTE_OVER: N_("That vote is over."),
    Why.OTHER_VOTE: N_("Another vote is open. Answer that one first."),
    Why.NOT_MODERATOR: N_("That takes the Manage Messages permission in this channel."),
    Why.NOT_MANAGER: N_("That takes the Manage Server permission."),
    Why.PLAYER_MODERATES: N_("You are playing in this ranked match, so it takes a vote or another moderator."),
    Why.TWO_CLOCKS: N_("Give a clock in seconds or a slow one, not both."),
    Why.BAD_NUMBER: N_("That takes a whole number from {low} to {high}, so nothing has changed."),
    Why.NOT_AN_OPTION: N_("Closed remi has only three house rules: jokers in a meld, throwing a joker, and pairs."),
    Why.TWO_LENGTHS: N_("Give a number of hands or a target, not both."),
    Why.NO_HINTS: N_("This table plays without hints."),
    Why.RANKED_HINT: N_("A ranked match has no hints."),
    Why.HINT_ON_TURN: N_("A hint is for your own turn."),
    Why.TOURNAMENT_TABLE: N_("The tournament runs this table. `/tournament status` shows what can be done."),
    Why.DAMAGED: N_("That match is damaged, and I can't read it. `/remi new` opens another table."),
    Why.NO_RECORD: N_("No hand has been finished in this channel yet."),
    Why.SERVER_FULL: N_("This server has reached its limit of open tables ({count}). One has to end first."),
    Why.MANY_SEATS: N_("You have reached your limit of tables ({count}). `/remi games` lists them; leave one first."),
    Why.MANY_CLICKS: N_("You have reached your limit of clicks in an hour ({count}). Try again later."),
    Why.FAST_CLICKS: N_("You are clicking faster than I can answer, so that click did nothing."),
    Why.UNKNOWN_CONTROL: N_("I don't know that button. `/remi table` shows the table as it is now."),
}

_WORDS: dict[Enum, str] = dict([*DECLINES.items(), *TOURNAMENT_DECLINES.items()])
PERMISSIONS = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "create_public_threads": N_("Create Public Threads"),
    "attach_files": N_("Attach Files"),
}


def decline_words(declined: Declined, _: Language) -> str:
    return _(_WORDS[declined.why], **declined.facts)


def missing_words(permissions: Iterable[str], _: Language) -> str:
    return _(
        "I can't run a table here without: {permissions}. Ask a moderator to give me that in this channel.",
        permissions=", ".join(f"**{_(PERMISSIONS[name])}**" for name in permissions),
    )
