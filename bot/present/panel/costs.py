"""What can't be undone at a table. A button asks first, with the cost; a command acts, and then tells the cost."""

from bot.present.confirmation import confirmation
from bot.present.controls import Control, TableAction
from bot.present.language import Language
from bot.present.screens import Button, Screen, lines
from bot.present.table.votes import ending_cost
from bot.table.sight import Sight
from bot.table.state import Motion


def leaving_question(sight: Sight, _: Language) -> Screen:
    if _is_alone(sight):
        question = _("Leave? Nobody else is playing, so the table closes for good.")
        cost = _closing_cost(sight, _)
    else:
        question = _("Leave this match? Your seat is played for you, and `/remi join` takes it back.")
        cost = _leaving_cost(sight, _)
    return _question(sight, lines(question, cost), _("Leave"), Control(TableAction.LEAVE), _)


def left_words(sight: Sight, _: Language) -> str:
    if sight.hand is None and not sight.tournament:
        return _("You have left the table.")
    if sight.ended:
        closed = _("You have left, and the table has closed for good.")
        return lines(closed, _closing_cost(sight, _), None if sight.tournament else _("`/remi new` opens another."))
    return lines(
        _("You have left, and your seat is played for you. `/remi join` takes it back."), _leaving_cost(sight, _)
    )


def ending_question(sight: Sight, _: Language) -> Screen:
    end = Control(TableAction.PROPOSE, detail=Motion.END)
    if sight.can_claim:
        return _question(
            sight, _("End the match now, as its winner? A hand in play isn't scored."), _("Claim the win"), end, _
        )
    if _is_alone(sight):
        return _final_question(sight, end, _)
    question = _("Ask to end the match? It ends as soon as most of the players agree.")
    return _question(sight, lines(question, ending_cost(sight, _)), _("Ask to end"), end, _)


def agreeing_question(sight: Sight, vote: int, _: Language) -> Screen:
    """For the player whose yes would end the match."""
    return _final_question(sight, Control(TableAction.AYE, detail=str(vote)), _)


def moderating_question(sight: Sight, _: Language) -> Screen:
    return _final_question(sight, Control(TableAction.MODERATE, detail=Motion.END), _)


def redeal_question(sight: Sight, _: Language) -> Screen:
    question = _("Call a redeal? Everybody gets new tiles, and this rack is gone.")
    return _question(sight, question, _("Deal again"), Control(TableAction.PAIRS, 0, sight.revision, "redeal"), _)


def ended_words(sight: Sight, _: Language) -> str:
    if sight.hand is None:
        return _("You have closed the lobby. `/remi new` opens another.")
    cost = _("It counts for nobody.") if sight.is_ranked and sight.outcome is None else None
    return lines(_("You have ended the match. That can't be undone, but **Rematch** starts another."), cost)


def _final_question(sight: Sight, yes: Control, _: Language) -> Screen:
    return _question(sight, lines(_("End the match now?"), ending_cost(sight, _)), _("End the match"), yes, _)


def _question(sight: Sight, text: str, label: str, yes: Control, _: Language) -> Screen:
    back = TableAction.MORE if sight.seat is None or sight.hand is None else TableAction.RACK
    return confirmation(
        text, Button(label, yes._replace(subject=sight.table_id)), Button(_("Back"), Control(back, sight.table_id))
    )


def _is_alone(sight: Sight) -> bool:
    return all(player.left or player.level for seat, player in enumerate(sight.players) if seat != sight.seat)


def _leaving_cost(sight: Sight, _: Language) -> str | None:
    if not sight.is_ranked and not sight.tournament:
        return None
    cost = _("You place last, whatever your score, unless you come back and play most of your turns.")
    may_be_claimed = (
        not sight.tournament and sum(not p.left for s, p in enumerate(sight.players) if s != sight.seat) == 1
    )
    return lines(cost, _("Once a hand is scored, the player who stays can claim the win.") if may_be_claimed else None)


def _closing_cost(sight: Sight, _: Language) -> str | None:
    if sight.tournament:
        return _("You forfeit this match of the tournament.")
    return _("It counts for nobody.") if sight.is_ranked else None
