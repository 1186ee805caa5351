"""A vote: what is asked, what it would cost, and how it came out."""

from bot.present.confirmation import AskAction
from bot.present.controls import Control, TableAction
from bot.present.language import N_, Language
from bot.present.screens import Button, Screen, countdown, lines, small
from bot.present.table.fixture import live_cost
from bot.present.words.names import names
from bot.table.sight import Sight
from bot.table.state import Failing, LostVote, Motion, Vote

MOTIONS = {
    Motion.PAUSE: N_("**{name}** asks to pause the match."),
    Motion.RESUME: N_("**{name}** asks to resume the match."),
    Motion.END: N_("**{name}** asks to end the match now."),
    Motion.LIVE: N_("**{name}** asks to play **live {time}**."),
    Motion.SLOW: N_("**{name}** asks to go on slowly, and not play live."),
}
LOST_MOTIONS = {
    Motion.PAUSE: N_("**{name}** asked to pause the match."),
    Motion.RESUME: N_("**{name}** asked to resume the match."),
    Motion.END: N_("**{name}** asked to end the match."),
    Motion.LIVE: N_("**{name}** asked to play live {time}."),
    Motion.SLOW: N_("**{name}** asked to go on slowly."),
}
FAILINGS = {
    Failing.REFUSED: N_("The answer was no."),
    Failing.WITHDRAWN: N_("The request was taken back."),
    Failing.LAPSED: N_("Too few agreed in time, so the vote has lapsed."),
    Failing.ASKER_LEFT: N_("They have left, so the vote has lapsed."),
    Failing.PAUSED: N_("The match was paused meanwhile, so the vote was dropped."),
    Failing.RESUMED: N_("The match was resumed meanwhile, so the vote was dropped."),
    Failing.ENDED: N_("The match ended before the vote did."),
    Failing.OVERTAKEN: N_("The table's pace changed meanwhile, so the vote was dropped."),
}


def vote_screen(sight: Sight, _: Language) -> Screen:
    if sight.lost_vote is not None:
        return Screen(lost_vote_words(sight, sight.lost_vote, _))
    lapse = _("The vote closes {when}. Until then you can change your answer.", when=countdown(sight.vote_ends))
    return Screen(lines(vote_words(sight, _), small([lapse])), [vote_buttons(sight, _)])


def vote_words(sight: Sight, _: Language) -> str:
    """The open vote, or else for a round of turns the one that was lost."""
    if sight.vote is None:
        lost = sight.lost_vote
        is_news = lost and not sight.ended and sight.turns < lost.turn + len(sight.players)
        return lost_vote_words(sight, lost, _) if lost and is_news else ""
    count = _("In favour: {count} of the {needed} needed.", count=sight.in_favour, needed=sight.majority)
    return asked_words(sight, sight.vote, _, count)


def asked_words(sight: Sight, vote: Vote, _: Language, count: str = "") -> str:
    costs = {Motion.END: ending_cost, Motion.LIVE: live_cost}
    asked = f"{_motion_words(MOTIONS, sight, vote, _)} {count}".rstrip()
    return lines(asked, costs[vote.motion](sight, _) if vote.motion in costs else None)


def _motion_words(motions: dict[Motion, str], sight: Sight, vote: Vote, _: Language) -> str:
    time = f"<t:{vote.time}:F>" if vote.time else _("right now")
    return _(motions[vote.motion], name=names(sight, _)[vote.asker], time=time)


def lost_vote_words(sight: Sight, lost: LostVote, _: Language) -> str:
    return f"{_motion_words(LOST_MOTIONS, sight, lost.vote, _)} {_(FAILINGS[lost.why])}"


def ending_cost(sight: Sight, _: Language) -> str:
    if sight.is_ranked:
        return _("A ranked match that is ended early **counts for nobody**, whoever leads.")
    return _("A match that is ended can't be taken up again, and a hand in play isn't scored.")


def vote_buttons(sight: Sight, _: Language) -> list[Button]:
    if sight.vote is None or sight.seat in (*sight.vote.ayes, *sight.vote.noes):
        return []
    agree, number = AskAction.AYE if sight.vote.motion is Motion.END else TableAction.AYE, str(sight.vote.number)
    return [
        Button(_("Agree"), Control(agree, sight.table_id, detail=number), "success"),
        Button(_("No"), Control(TableAction.NO, sight.table_id, detail=number)),
    ]


def claim_words(sight: Sight, _: Language) -> str:
    return _("Everybody else has left. You can claim the win, or play on.") if sight.can_claim else ""


def claim_button(sight: Sight, _: Language) -> list[Button]:
    control = Control(AskAction.END, sight.table_id)
    return [Button(_("Claim the win"), control, "success")] if sight.can_claim else []
