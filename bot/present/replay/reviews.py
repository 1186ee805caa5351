"""The review's screen: one thing that a player missed, with its position."""

from collections.abc import Sequence
from dataclasses import replace

from bot.advice.review import Finding, Miss, Review, position
from bot.game.hand import View
from bot.game.moves import Add, Buy, Close, Draw, Lay, Moves, Take, Throw
from bot.game.scoring import score_sheet
from bot.game.tiles import Tiles
from bot.present.controls import Control
from bot.present.language import Language
from bot.present.panel.plays import moves_words
from bot.present.phrases import in_each_form, joined
from bot.present.replay.buttons import Mark, ReplayAction, around
from bot.present.replay.captions import place_words, title_words
from bot.present.replay.playback import Playback
from bot.present.replay.scenes import open_picture, open_scene, set_apart
from bot.present.screens import Menu, Option, Picture, Row, Screen, clip, lines, small
from bot.present.table.narration import STAND_INS
from bot.present.words.names import bare_names, names
from bot.present.words.tiles import points_words, tiles_words

_MOVES_ROOM = 440  # characters; a message holds three such lists, and about 600 more
_TILES_NAMED = 3  # in a headline, which is also a menu's label and the picture's caption


def review_screen(playback: Playback, review: Review, mark: Mark, _: Language) -> Screen:
    findings = review.findings
    if not findings:
        title = _("**Review** · {hand}", hand=title_words(playback, _))
        replay = mark._replace(page=0).button(_("Replay"), ReplayAction.REPLAY)
        return Screen(lines(title, _all_clear(playback, _) if review.complete else _none_found(review, _)), [[replay]])
    page = min(mark.page, len(findings) - 1)
    finding = findings[page]
    buttons = [mark._replace(page=finding.stage).button(_("See in the replay"), ReplayAction.REPLAY)]
    rows: list[Row] = [buttons]
    if len(findings) > 1:
        steps = (_("Previous"), "previous", page - 1), (_("Next"), "next", page + 1)
        buttons[:0] = (
            mark._replace(page=to % len(findings)).button(label, ReplayAction.REVIEWSTEP, tag)
            for label, tag, to in steps
        )
        rows.append(_menu(playback, findings, mark._replace(page=page), _))
    turn = place_words(playback, finding.stage, _)
    heading = _("**Review {number} of {count}** · {turn}", number=page + 1, count=len(findings), turn=turn)
    text = lines(heading, *_story(playback, finding, _), small([] if review.complete else [_cut_short(review, _)]))
    return Screen(text, rows, _picture(playback, finding, _))


def _all_clear(playback: Playback, _: Language) -> str:
    if playback.sight.setup.rules.is_closed:
        return _("You missed no chance to close, and the next player took none of your throws.")
    return lines(
        _("You missed no chance to open, go out, buy a joker or lay off, from your rack or from the row."),
        _("You left no meld on an opened rack, and nobody else put down a tile that you threw."),
        small([_("Keeping a joker back doesn't count as a miss.")]),
    )


def _none_found(review: Review, _: Language) -> str:
    return lines(_("I found nothing, but that is no all-clear."), _cut_short(review, _))


def _cut_short(review: Review, _: Language) -> str:
    return _.ngettext(
        "This review was cut short: there was so much to weigh that {count} of your turns was checked only in part.",
        "This review was cut short: there was so much to weigh that {count} of your turns were checked only in part.",
        len(review.cut_short),
    )


def _menu(playback: Playback, findings: Sequence[Finding], mark: Mark, _: Language) -> Menu:
    who = bare_names(playback.sight, _)
    options = [
        Option(_headline(playback, found, who, _), str(mark._replace(page=page)), place_words(playback, found.stage, _))
        for page, found in enumerate(findings)
    ]
    return Menu(_("Jump to…"), Control(ReplayAction.REVIEWSTEP), around(options, mark.page))


def _headline(playback: Playback, finding: Finding, who: Sequence[str], _: Language) -> str:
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
    answer = playback.stages[finding.taken_at]
    facts = {"name": who[answer.before.mover], "tile": tiles}
    if answer.after.ended == "out":
        return _("{name} took your {tile} and ended the hand.", **facts)
    return _("{name} took your {tile} and opened.", **facts) if answer.opens else _("{name} took your {tile}.", **facts)


def _few_words(tiles: Tiles, _: Language) -> str:
    if len(tiles) <= _TILES_NAMED:
        return tiles_words(tiles, _)
    named = tiles[: _TILES_NAMED - 1]
    return _("{tiles} and {count} more", tiles=tiles_words(named, _), count=len(tiles) - len(named))


def _story(playback: Playback, finding: Finding, _: Language) -> list[str]:
    stage, who = playback.stages[finding.stage], names(playback.sight, _)
    view, played = position(stage, finding.made), stage.moves[finding.made :]
    headline, author = f"**{_headline(playback, finding, who, _)}**", playback.sight.stand_ins.get(stage.before.turn)
    told, notes = [_(STAND_INS[author], turn=headline) if author else headline], []
    if finding.miss is not Miss.GIFT:
        told.append(f"{_moves_words(view, finding.moves, who, _)}.")
        # A draw hides its tile from a view, so nothing after it can be told from there.
        known = played[:1] if played[0] == Draw() else played
        notes.append(_("What you played: {moves}.", moves=_moves_words(view, known, who, _)))
    elif finding.taken_at > finding.stage + 1:
        told.append(_("The take came later, in turn {number}.", number=playback.turn_number(finding.taken_at)))
    if (again := finding.again) and finding.miss is not Miss.TAKE:
        told.append(
            _.ngettext("You passed it up for {count} more turn.", "You passed it up for {count} more turns.", again)
        )
    if finding.opinion == played[: len(finding.opinion)] and finding.opinion:
        notes.append(_("The computer's opinion, not a fact: it would have played as you did."))
    elif finding.opinion[: len(finding.moves)] == finding.moves:
        notes.append(_("The computer's opinion, not a fact: this was the way to play."))
    elif finding.opinion:
        moves = _moves_words(view, finding.opinion, who, _)
        notes.append(_("The computer's opinion, not a fact: {moves}.", moves=moves))
    return [*told, small(notes)]


def _moves_words(view: View, moves: Moves, who: Sequence[str], _: Language) -> str:
    return in_each_form(joined(". ", moves_words(view, moves, who, _)), lambda words: clip(words, _MOVES_ROOM))


def _picture(playback: Playback, finding: Finding, _: Language) -> Picture:
    """The tiles that the finding is about are ringed in the row, and come first on the rack."""
    hand = playback.stages[finding.stage].part_way(finding.made)
    sight = playback.showing(hand.seen_by(None), hand.mover)
    headline = _headline(playback, finding, bare_names(sight, _), _)
    scene = open_scene(playback, finding.stage, sight, hand.racks, {}, headline, _)
    wanted = [len(hand.row) - move.depth for move in finding.moves if isinstance(move, Take)]
    row = tuple(replace(piece, ring=index in wanted) for index, piece in enumerate(scene.table.row))
    racks = list(scene.racks)
    racks[hand.mover] = set_apart(hand.racks[hand.mover], _played(finding.moves), hand.rules)
    scene = replace(scene, table=replace(scene.table, row=row), racks=tuple(racks))
    return open_picture("review.png", scene, playback, hand, _)


def _played(moves: Moves) -> list[Tiles]:
    """What each move takes off the rack."""
    giving = (move for move in moves if isinstance(move, Lay | Add | Buy | Throw | Close))
    return [move.tiles if isinstance(move, Lay) else (move.tile,) for move in giving]
