"""A score as the sum that it came from."""

from bot.game.scoring import Score
from bot.present.language import Language
from bot.present.words.boards import board_name
from bot.present.words.tiles import figure

DOUBLED = "×2"


def score_terms(score: Score, _: Language) -> tuple[tuple[str, str], ...]:
    """The (label, figure) of each term that applies, in the order they are reckoned."""
    opened = score.laid and not score.board
    stayed_shut = score.stayed_shut or score.never_opened  # older sheets have only the cost
    terms = (
        (score.board, score.board and board_name(score.board, _), figure(score.laid, signed=True)),
        # Whoever opens lays something, so this is a seat that didn't close.
        (not score.laid and not stayed_shut, _("no board"), figure(0)),
        (opened, _("laid"), figure(score.laid, signed=True)),
        (opened, _("held"), figure(score.held, signed=True)),
        (stayed_shut, _("not opened"), figure(score.never_opened)),
        (score.out_bonus, _("going out"), figure(score.out_bonus, signed=True)),
        (score.twin_bonus, _("twin"), figure(score.twin_bonus, signed=True)),
        (score.atu_doubled, _("atu"), DOUBLED),
        (score.joker_doubled, _("joker"), DOUBLED),
        (score.capped, _("cap"), figure(score.points)),
    )
    return tuple((label, amount) for applies, label, amount in terms if applies)
