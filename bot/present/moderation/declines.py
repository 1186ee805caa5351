"""Why a banned member, or a moderator, is turned down."""

from enum import Enum, unique

from bot.present.language import N_


@unique
class ModerationWhy(Enum):
    BANNED = N_("⛔ You are banned from remi in this server {term}.{reason}")
    OTHER_BANNED = N_("{member} is banned from remi in this server for now.")
    SELF = N_("That is you. To give up your own seat, use `/remi leave`.")
    BOT = N_("That is a bot, and bots don't play here. A computer's seat is taken away in the lobby.")
    NOT_BANNED = N_("{member} isn't banned. `/moderate bans` lists who is.")
    NOT_SEATED = N_("{member} isn't at any table that you can see.")
    SEATED_ELSEWHERE = N_("{member} has no seat in this channel. Use the command where they play: {channels}.")
    ALREADY_REMOVED = N_("{member} has already been removed from this match.")
    OWN_MATCH = N_("You play in this ranked match, so it takes another moderator to remove anybody from it.")
    OWN_TOURNAMENT = N_("You play in this tournament, so it takes another moderator to remove anybody from it.")
    NO_MATCHES = N_("Those two have no match left that counts in that season.")
