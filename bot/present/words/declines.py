"""Why a request was turned down, and what to do instead."""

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
    Why.NO_PERMISSION: N_(
        "I can't run a table here without: {permissions}. Ask a moderator to give me that in this channel."
    ),
    Why.NOT_PLAYED_HERE: N_("In this server remi is played in {channels}."),
    Why.NO_THREAD_HERE: N_("I can't make a thread here. Use `/remi new` in another channel or post."),
    Why.MANY_THREADS: N_("This server has too many open threads. Close one, and try again."),
    Why.THREAD_REFUSED: N_("Discord refused the thread. Make one yourself, and use `/remi new` in it."),
    Why.NO_ZONE: N_("I don't know that time zone. Type a big city near you, and pick from the list."),
    Why.MATCH_HIDDEN: N_("That match is gone, or was played in a channel that you can't see."),
    Why.HAND_UNFINISHED: N_("Only a hand that was played to its end can be looked back at."),
    Why.NOT_THEIR_HAND: N_("A review is for those who played the hand. Replay shows it to everybody."),
    Why.STILL_AT_WORK: N_("I am still at work on the last thing you asked for."),
    Why.QUEUE_FULL: N_("Many GIFs and reviews are being made just now. Try again in a minute."),
    Why.NO_SEASON: N_("No season is running. `/season start` or `/season monthly` begins one."),
    Why.NO_SUCH_SEASON: N_("This server has no such season. Pick one from the list, or see `/season history`."),
    Why.BLANK_NAME: N_("That name is blank."),
    Why.NO_REASON: N_("Give a reason. It is kept with the match."),
    Why.NO_MATCH: N_("This server has no ranked match {number}. Pick one from the list."),
    Why.NOT_COUNTED: N_("Match {number} already counts for nobody."),
    Why.NO_CAREER: N_("{name} has no ranked match in this server yet. A match between people only is ranked."),
    Why.NO_SUCH_TABLE: N_("I found no such table in play. `/watch list` shows those that you can watch."),
    Why.PLAYED_HERE: N_("That table is played in this channel, so it needs no mirror. `/remi table` brings it down."),
    Why.MIRRORS_OFF: N_("That table has turned mirrors off. You can watch it in {channel}."),
    Why.STILL_IN_LOBBY: N_("That match hasn't started yet. Its lobby is in {channel}."),
    Why.PRIVATE_TABLE: N_("{channel} is private, so only one of that table's players can mirror it."),
    Why.TOURNAMENT_OVER: N_("That tournament is over. Its results are in {channel}."),
    Why.TOURNAMENT_TO_COME: N_("That tournament hasn't begun. It can be followed once its check-in opens."),
    Why.PRIVATE_TOURNAMENT: N_("{channel} is private, so its tournament can be followed only there."),
    Why.WOULD_BURY: N_("This channel has a table of its own, which a mirror would bury. Try another channel."),
    Why.CHANNEL_MIRRORS: N_("This channel already has a mirror. `/watch stop` ends it."),
    Why.MANY_MIRRORS: N_("This server has all the mirrors that it may have. `/watch stop` ends one, in its channel."),
    Why.GAME_MIRRORED: N_("That game has all the mirrors that it may have."),
    Why.MIRRORED_ELSEWHERE: N_("That game has all the mirrors that it may have. You can watch it in {channels}."),
    Why.NO_MIRROR: N_("This channel has no mirror."),
    Why.NOT_MIRRORED: N_("That table is no longer mirrored here. `/watch list` shows what is being played."),
    Why.OTHERS_TABLE: N_("This mirror can be stopped by whoever started it, one of its players, or a moderator."),
    Why.OTHERS_TOURNAMENT: N_("This mirror can be stopped by whoever started it, the organiser, or a moderator."),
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


def permission_words(permissions: Iterable[str], _: Language) -> str:
    return ", ".join(f"**{_(PERMISSIONS[name])}**" for name in permissions)
