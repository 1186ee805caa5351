"""What a tournament's table is playing for."""

from collections.abc import Sequence

from babel.lists import format_list

from bot.league.points import place_points
from bot.league.tournament.stakes import Need, Stake, stakes
from bot.league.tournament.state import Pairing, Tournament
from bot.league.tournament.tallies import tallies
from bot.league.tournament.terms import going_on
from bot.present.language import Language
from bot.present.tournaments.terms import decimal

MOST_TOLD = 2  # players' needs


def stake_words(tournament: Tournament, pairing: Pairing, who: Sequence[str], _: Language) -> str:
    """`who` is by seat."""
    terms, seats = tournament.terms, len(pairing.players)
    is_final = pairing.round == tournament.final_round
    if is_final and not pairing.play_off:
        return _("Whoever wins this match takes the cup.")
    if terms.system.eliminates and not is_final:
        if pairing.play_off:
            return _("This play-off breaks a tie for a place in the next round.")
        return _.ngettext("Only the winner goes on.", "The top {count} go on.", going_on(seats))
    goal = _("a place in the final") if terms.final and not is_final else _("the cup")
    if pairing.play_off:
        return _("This play-off breaks a tie for {goal}.", goal=goal)
    if pairing.round < terms.rounds:
        return _points_words(tournament, pairing, who, _)
    found = stakes(tournament, pairing)
    if not found:
        return _("Nobody at this table can still win {goal}.", goal=goal)
    told = [_need_words(stake, goal, who, _) for stake in found if stake.need is not Need.NOTHING][:MOST_TOLD]
    if len(told) < MOST_TOLD and (sure := [who[stake.seat] for stake in found if stake.need is Need.NOTHING]):
        facts = {"names": listed(sure, _), "goal": goal}
        told.insert(0, _.ngettext("{names} is sure of {goal}.", "{names} are sure of {goal}.", len(sure), **facts))
    return " ".join(told)


def listed(words: Sequence[str], _: Language) -> str:
    return format_list(words, locale=_.code)


def _points_words(tournament: Tournament, pairing: Pairing, who: Sequence[str], _: Language) -> str:
    if pairing.round == 1:
        earned = [decimal(points, _) for points in place_points(range(1, len(who) + 1))]
        return _("The places here earn {points} tournament points.", points=" / ".join(earned))
    sums = tallies(tournament)
    held = sorted(zip(who, (sums[player].points for player in pairing.players), strict=True), key=lambda each: -each[1])
    standing = " · ".join(f"{name} {decimal(points, _)}" for name, points in held)
    return _("A win adds 3 tournament points. So far: {standing}.", standing=standing)


def _need_words(stake: Stake, goal: str, who: Sequence[str], _: Language) -> str:
    facts = {"name": who[stake.seat], "goal": goal, "rivals": listed([who[seat] for seat in stake.rivals], _)}
    must_win = len(stake.rivals) == len(who) - 1
    if stake.need is Need.ENOUGH_TOP:
        return _("{name} makes sure of {goal} by finishing in the top {top}.", top=stake.top, **facts)
    if stake.need is Need.ENOUGH_ABOVE and must_win:
        return _("{name} makes sure of {goal} by winning here.", **facts)
    if stake.need is Need.ENOUGH_ABOVE:
        return _("{name} makes sure of {goal} by finishing above {rivals}.", **facts)
    if stake.need is Need.MUST_ABOVE and must_win:
        return _("{name} must win here to have a chance of {goal}.", **facts)
    if stake.need is Need.MUST_ABOVE:
        return _("{name} must finish above {rivals} to have a chance of {goal}.", **facts)
    return _("{name} can still win {goal}, but it depends on other results.", **facts)
