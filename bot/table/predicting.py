"""When a match's winner can be picked, and which picks were right."""

from bot.table.sight import Sight

OPEN_TURNS = 16
ONE_HAND_TURNS = 8  # a hand can be all but won by turn 16, and here that is the match


def turns_to_pick(sight: Sight) -> int:
    """0 outside the time for it. That begins once no seat can change hands, so whoever picks can never sit down."""
    are_seats_fixed = sight.hand is not None or sight.tournament is not None
    if not are_seats_fixed or sight.ended or sight.match.sheets:
        return 0
    length = sight.match.length
    return max(0, (ONE_HAND_TURNS if length.target is None and length.hands == 1 else OPEN_TURNS) - sight.turns)


def first_seats(sight: Sight) -> set[int]:
    return {seat for seat, place in enumerate(sight.places) if place == 1} - sight.forfeits


def counts_in_season(sight: Sight) -> bool:
    return bool(sight.outcome and sight.outcome.gains and sight.outcome.season and not sight.is_void)
