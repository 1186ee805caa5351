"""The chances, as whole percentages, in words and as a bar."""

from bot.advice.chances import Chances
from bot.game.match import Match
from bot.present.language import Language
from bot.present.words.names import bare_names, seat_name
from bot.table.sight import Sight
from render.chance_bar import BarScene


def percents(chances: Chances) -> tuple[int, ...]:
    """They sum to 100, and nobody who can still win has 0."""
    whole = [max(1, round(100 * chance)) if chance else 0 for chance in chances]
    whole[whole.index(max(whole))] += 100 - sum(whole)
    return tuple(whole)


def chances_words(sight: Sight, chances: Chances, who: list[str], _: Language) -> str:
    shares = " · ".join(f"{name} {percent}%" for name, percent in zip(who, percents(chances), strict=True))
    return f"{_title(sight.match, _)}: {shares}"


def bar_scene(sight: Sight, chances: Chances, _: Language) -> BarScene:
    return BarScene(_title(sight.match, _), drawn_names(sight, _), percents(chances))


def drawn_names(sight: Sight, _: Language) -> tuple[tuple[str, str], ...]:
    return tuple((name, seat_name(seat, _)) for seat, name in enumerate(bare_names(sight, _)))


def _title(match: Match, _: Language) -> str:
    is_one_hand = match.length.target is None and match.length.hands == 1
    return _("Chances of winning") if is_one_hand else _("Chances of winning the match")
