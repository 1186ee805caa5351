"""A finding in words: first the facts, and apart from them the computer's opinion."""

from collections.abc import Iterator, Sequence

from bot.advice.review import OPINIONS, WEIGHTY, Finding, Miss, Review, position
from bot.game.hand import View
from bot.game.moves import Buy, Draw, Lay, Moves, Take
from bot.game.scoring import score_sheet
from bot.game.tiles import Tiles
from bot.present.language import Language
from bot.present.panel.plays import moves_words
from bot.present.phrases import in_each_form, joined
from bot.present.replay.playback import Playback
from bot.present.review.reasons import why_words
from bot.present.screens import clip
from bot.present.words.tiles import points_words, tile_words, tiles_words

_MOVES_ROOM = 380  # characters; a message holds three such lists, and about 800 more
_TILES_NAMED = 3  # in a headline, which is also a menu's label and the picture's caption


def headline(playback: Playback, finding: Finding, who: Sequence[str], _: Language) -> str:
    stage, points = playback.stages[finding.stage], points_words(finding.points, _)
    tiles = _few_words(finding.tiles, _)
    match finding.miss:
        case Miss.OUT if stage.before.rules.is_closed:
            return _("You could have closed for {points}.", points=points)
        case Miss.OUT:
            return _("You could have gone out for {points}.", points=points)
        case Miss.BETTER_OUT:
            scored = score_sheet(stage.after)[stage.before.mover].points
            return _("You could have scored {points}, not {scored}.", points=points, scored=scored)
        case Miss.OPENING:
            return _("You could have opened with {points}.", points=points)
        case Miss.BUY:
            return _("You could have bought a joker with {tiles}.", tiles=tiles)
        case Miss.LAY_OFF:
            return _("You could have laid off {tiles} for {points}.", tiles=tiles, points=points)
        case Miss.MELD if sum(isinstance(move, Lay) for move in finding.moves) == 1:
            return _("You could have laid a meld for {points}.", points=points)
        case Miss.MELD:
            return _("You could have laid several melds for {points}.", points=points)
        case Miss.TAKE:
            return _("The computer would have taken {tile} from the row.", tile=tiles)
        case Miss.DRAW:
            return _("The computer would have drawn, not taken.")
        case Miss.BUILD:
            return _build_words(playback, finding, _)
        case Miss.THROW:
            return _("The computer would have kept {tile}.", tile=tile_words(stage.after.row[-1], _))
    answer = playback.stages[finding.taken_at]
    facts = {"name": who[answer.before.mover], "tile": tiles}
    if answer.after.ended == "out":
        return _("{name} took your {tile} and ended the hand.", **facts)
    return _("{name} took your {tile} and opened.", **facts) if answer.opens else _("{name} took your {tile}.", **facts)


def facts(playback: Playback, finding: Finding, who: Sequence[str], _: Language) -> Iterator[str]:
    """What was possible, what was played, and what came of it."""
    stage = playback.stages[finding.stage]
    view, played = position(stage, finding.made), stage.moves[finding.made :]
    if finding.miss is Miss.GIFT:
        if finding.taken_at > finding.stage + 1:
            yield _("The take came later, in turn {number}.", number=playback.turn_number(finding.taken_at))
        return
    if finding.miss not in OPINIONS:
        yield f"{played_words(view, finding.moves, who, _)}."
    # A draw hides its tile from a view, so nothing after it can be told from there.
    yield _(
        "What you played: {moves}.", moves=played_words(view, played[:1] if played[0] == Draw() else played, who, _)
    )
    if (again := finding.again) and finding.miss not in OPINIONS:
        yield _.ngettext("You passed it up for {count} more turn.", "You passed it up for {count} more turns.", again)
    if finding.mended_at:
        yield _mended_words(finding, playback.turn_number(finding.mended_at), _)
    elif finding.taken_at:
        yield _profit_words(playback, finding, who, _)


def opinion(playback: Playback, review: Review, finding: Finding, who: Sequence[str], _: Language) -> Iterator[str]:
    """The better move, why, and the cost."""
    stage, better = playback.stages[finding.stage], finding.opinion
    if better and better == stage.moves[finding.made :][: len(better)]:
        yield _("The computer's opinion, not a fact: it would have played as you did.")
    elif better and better[: len(finding.moves)] == finding.moves and finding.miss not in OPINIONS:
        yield _("The computer's opinion, not a fact: this was the way to play.")
    elif better:
        moves = played_words(position(stage, finding.made), better, who, _)
        yield _("The computer's opinion, not a fact: {moves}.", moves=moves)
    if finding.why and finding.risk >= WEIGHTY:
        yield why_words(finding.why, who, _)
    elif finding.cost >= WEIGHTY and finding.miss in (*OPINIONS, Miss.GIFT):
        yield _("No one thing tells the two apart: it goes by the whole position.")
    if finding.stage not in review.unweighed:
        yield _cost_words(finding, _)


def about(points: int, _: Language) -> str:
    """A reckoning is not worth its last digit."""
    return _("about {points}", points=points_words(points if points < WEIGHTY else (points + 2) // 5 * 5, _))


def cut_short(review: Review, _: Language) -> str:
    return _.ngettext(
        "This review was cut short: there was so much to weigh that {count} of your turns was checked only in part.",
        "This review was cut short: there was so much to weigh that {count} of your turns were checked only in part.",
        len(review.cut_short),
    )


def played_words(view: View, moves: Moves, who: Sequence[str], _: Language) -> str:
    return in_each_form(joined(". ", moves_words(view, moves, who, _)), lambda words: clip(words, _MOVES_ROOM))


def _build_words(playback: Playback, finding: Finding, _: Language) -> str:
    stage = playback.stages[finding.stage]
    if stage.after.ended == "out":
        return _("The computer would have played on.")
    seat = stage.before.mover
    laid = stage.after.laid[seat] - stage.before.laid[seat]
    if finding.points < laid:
        return _("The computer would have held tiles back.")
    if finding.points > laid:
        return _("The computer would have put down more.")
    return _("The computer would have built differently.")


def _cost_words(finding: Finding, _: Language) -> str:
    if finding.cost >= WEIGHTY:
        return _("Reckoned cost: {points}.", points=about(finding.cost, _))
    if finding.risk < WEIGHTY and finding.taken_at and finding.miss is not Miss.GIFT:
        return _("From what you could see then, it was reckoned to cost little or nothing.")
    if finding.risk < WEIGHTY:
        return _("Reckoned cost: little or nothing.")
    if finding.mended_at:
        return _("It came to no harm, but the risk was {points}.", points=about(finding.risk, _))
    if finding.miss is Miss.OUT:
        return _("It came to little harm, but the risk was {points}.", points=about(finding.risk, _))
    return _("Its cost is counted with another note on this turn.")


def _mended_words(finding: Finding, number: int, _: Language) -> str:
    if finding.miss is Miss.OUT:
        return _("The hand ended in turn {number}, and you were no worse off.", number=number)
    return _("You had made up for it by turn {number}.", number=number)


def _profit_words(playback: Playback, finding: Finding, who: Sequence[str], _: Language) -> str:
    later = playback.stages[finding.taken_at]
    told = {"name": who[later.before.mover], "number": playback.turn_number(finding.taken_at)}
    if finding.miss is Miss.OUT:
        return _("{name} ended the hand in turn {number}.", **told)
    if isinstance(take := finding.moves[0], Take):
        tile = playback.stages[finding.stage].before.row[-take.depth]
        if tile in later.steps[0].taken:
            return _("{name} picked up {tile} in turn {number}.", tile=tile_words(tile, _), **told)
    if finding.miss is Miss.BUY and any(isinstance(move, Buy) for move in later.moves):
        return _("{name} bought that joker in turn {number}.", **told)
    return _("{name} filled that place in turn {number}.", **told)


def _few_words(tiles: Tiles, _: Language) -> str:
    if len(tiles) <= _TILES_NAMED:
        return tiles_words(tiles, _)
    named = tiles[: _TILES_NAMED - 1]
    return _("{tiles} and {count} more", tiles=tiles_words(named, _), count=len(tiles) - len(named))
