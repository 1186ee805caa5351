"""Why a request is turned down, where no rule of the game is the reason. An illegal move is `Refused`."""

from enum import Enum, unique


def N_(message: str) -> str:
    """Mark a message for extraction where it is translated later."""
    return message


@unique
class Why(Enum):
    NO_TABLE = N_("There is no table in this channel. Open one with `/remi new`.")
    CHANNEL_TAKEN = N_("This channel already has a table.")
    OVER = N_("That table has closed. Open another with `/remi new`.")
    NOT_STARTED = N_("The match hasn't started yet. Press Start once everybody has joined.")
    STARTED = N_("This match has already started.")
    PAUSED = N_("The match is paused. Press Resume to play on.")
    NOT_PAUSED = N_("The match isn't paused.")
    NOBODY_THERE = N_("No player is at the table. One of them has to press Resume.")
    FULL = N_("All {count} seats are taken. `/remi new` offers a second table in a thread.")
    ONE_DECK = N_("A single deck is for exactly two players, and this table would have {count}.")
    SEATED = N_("You already have a seat at this table.")
    NOT_SEATED = N_("You have no seat at this table. Press Join first.")
    WATCHING = N_("You aren't playing at this table, but you are welcome to watch.")
    LEFT = N_("You have left this match. `/remi join` gives you your seat back.")
    REMOVED = N_("You were removed from this table, and can't sit at it again.")
    TOO_FEW = N_("Remi takes at least 2 players. Ask a friend to press Join, or add a computer.")
    HAND_IN_PLAY = N_("A hand is being played.")
    PAIRS_FIRST = N_("Pairs come first. Play begins once everybody has pressed Ready.")
    PAIRS_UNSEEN = N_("The tiles are dealt, and you hold a pair. Swap one if you like, then press Ready.")
    PAIRS_OVER = N_("Play has begun, so it is too late for the pairs. Your rack is as it was.")
    OFFER_GONE = N_("That offer has changed or gone, so nothing was swapped.")
    HAND_OVER = N_("This hand is over.")
    NOTHING_PICKED = N_("Pick some tiles first.")
    NO_GROUP = N_("Those tiles are in no group, so there is nothing to split.")
    SAME_GROUP = N_("Those tiles are in one group, which moves as a whole. Split it first.")
    WHICH_COLOUR = N_("You hold the {number} in more than one colour. Say which.")
    WHICH_TILES = N_("That could mean different tiles. Give each its number and colour.")
    NOT_ON_RACK = N_("Your rack doesn't hold those tiles.")
    NOTHING_TO_UNDO = N_("There is nothing to undo. A draw and a throw are final.")
    HASTY = N_("That came so soon that it may be a double tap, so nothing was played. Press it again if you mean it.")
    STALE = N_("That rack was out of date, so nothing was played. This is how things stand now.")
    VOTE_OVER = N_("That vote is over.")
    OTHER_VOTE = N_("Another vote is open. Answer that one first.")
    NOT_MODERATOR = N_("That takes the Manage Messages permission in this channel.")
    NOT_MANAGER = N_("That takes the Manage Server permission.")
    PLAYER_MODERATES = N_("You are playing in this ranked match, so it takes a vote or another moderator.")
    TWO_CLOCKS = N_("Give a clock in seconds or a slow one, not both.")
    BAD_NUMBER = N_("That takes a whole number from {low} to {high}, so nothing has changed.")
    NOT_AN_OPTION = N_(
        "Closed remi has only four house rules: jokers in a meld, throwing a joker, pairs, and the twin."
    )
    TWO_LENGTHS = N_("Give a number of hands or a target, not both.")
    NO_HINTS = N_("This table plays without hints.")
    RANKED_HINT = N_("A ranked match has no hints.")
    HINT_ON_TURN = N_("A hint is for your own turn.")
    NOT_READY = N_("The match hasn't started yet. The tiles are dealt once everybody has pressed Ready.")
    TOURNAMENT_PAUSED = N_(
        "The match is paused with its tournament. `/tournament status` says why, and it goes on by itself afterwards."
    )
    DROPPED_OUT = N_(
        "You are out of this tournament, but you are welcome to watch."
        " `/tournament status` shows whether you can come back."
    )
    TOURNAMENT_TABLE = N_("The tournament runs this table. `/tournament status` shows what can be done.")
    DAMAGED = N_("That match is damaged, and I can't read it. `/remi new` opens another table.")
    NO_RECORD = N_("No hand has been finished in this channel yet.")
    SERVER_FULL = N_("This server has reached its limit of open tables ({count}). One has to end first.")
    MANY_SEATS = N_("You have reached your limit of tables ({count}). `/remi games` lists them; leave one first.")
    MANY_CLICKS = N_("You have reached your limit of clicks in an hour ({count}). Try again later.")
    FAST_CLICKS = N_("You are clicking faster than I can answer, so that click did nothing.")
    UNKNOWN_CONTROL = N_("I don't know that button. `/remi table` shows the table as it is now.")
    NO_PERMISSION = N_(
        "I can't run a table here without: {permissions}. Ask a moderator to give me that in this channel."
    )
    NOT_PLAYED_HERE = N_("In this server remi is played in {channels}.")
    NO_THREAD_HERE = N_("I can't make a thread here. Use `/remi new` in another channel or post.")
    MANY_THREADS = N_("This server has too many open threads. Close one, and try again.")
    THREAD_COOLDOWN = N_(
        "Discord won't let me open another thread for a few minutes, so nothing has changed."
        " Try again then, or make one yourself and use `/remi new` in it."
    )
    THREAD_REFUSED = N_("Discord refused the thread. Make one yourself, and use `/remi new` in it.")
    NO_ZONE = N_("I don't know that time zone. Type a big city near you, and pick from the list.")
    MATCH_HIDDEN = N_("That match is gone, or was played in a channel that you can't see.")
    HAND_UNFINISHED = N_("Only a hand that was played to its end can be looked back at.")
    NOT_THEIR_HAND = N_("A review is for those who played the hand. Replay shows it to everybody.")
    STILL_AT_WORK = N_("I am still at work on the last thing you asked for.")
    QUEUE_FULL = N_("Many GIFs, reviews and exports are being made just now. Try again in a minute.")
    NO_SEASON = N_("No season is running. `/season start` or `/season monthly` begins one.")
    NO_SUCH_SEASON = N_("This server has no such season. Pick one from the list, or see `/season history`.")
    NO_ENDED_SEASON = N_("There is no end of a season to undo.")
    MONTH_OVER = N_("That season's month is over, so it can't be reopened.")
    NEXT_SEASON_PLAYED = N_("A match has been played in the next season, so the last one can't be reopened.")
    SEASON_NAME_TAKEN = N_("Season {number} has that name already. Give another, perhaps with the year.")
    BLANK_NAME = N_("That name is blank.")
    NO_REASON = N_("Give a reason. It is kept with the match.")
    NO_MATCH = N_("This server has no ranked match {number}. Pick one from the list.")
    NOT_COUNTED = N_("Match {number} already counts for nobody.")
    NO_CAREER = N_("{name} has no ranked match in this server yet. A match between people only is ranked.")
    NO_SUCH_TABLE = N_("I found no such table in play. `/watch list` shows those that you can watch.")
    PLAYED_HERE = N_("That table is played in this channel, so it needs no mirror. `/remi table` brings it down.")
    MIRRORS_OFF = N_("That table takes no spectators from other channels. You can watch it in {channel}.")
    STILL_IN_LOBBY = N_("That match hasn't started yet. Its lobby is in {channel}.")
    PRIVATE_TABLE = N_("{channel} is private, so only one of that table's players can mirror it.")
    TOURNAMENT_OVER = N_("That tournament is over. Its results are in {channel}.")
    TOURNAMENT_TO_COME = N_("That tournament hasn't begun. It can be followed once its check-in opens.")
    PRIVATE_TOURNAMENT = N_("{channel} is private, so its tournament can be followed only there.")
    WOULD_BURY = N_("This channel has a table of its own, which a mirror would bury. Try another channel.")
    CHANNEL_MIRRORS = N_("This channel already has a mirror. `/watch stop` ends it.")
    MANY_MIRRORS = N_("This server has all the mirrors that it may have. `/watch stop` ends one, in its channel.")
    GAME_MIRRORED = N_("That game has all the mirrors that it may have.")
    MIRRORED_ELSEWHERE = N_("That game has all the mirrors that it may have. You can watch it in {channels}.")
    NO_MIRROR = N_("This channel has no mirror.")
    NOT_MIRRORED = N_("That table is no longer mirrored here. `/watch list` shows what is being played.")
    OTHERS_TABLE = N_("This mirror can be stopped by whoever started it, one of its players, or a moderator.")
    OTHERS_TOURNAMENT = N_("This mirror can be stopped by whoever started it, the organiser, or a moderator.")


class Declined(Exception):
    def __init__(self, why: Enum, **facts: object) -> None:
        super().__init__(why)
        self.why = why
        self.facts = facts
