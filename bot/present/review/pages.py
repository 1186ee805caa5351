"""A review's pages: the overview, and then each finding with its position."""

from dataclasses import replace

from bot.advice.review import Finding, Miss, Review
from bot.game.moves import Add, Buy, Close, Lay, Moves, Take, Throw
from bot.game.tiles import Tiles
from bot.present.language import Language
from bot.present.replay.buttons import Mark, ReplayAction
from bot.present.replay.captions import place_words
from bot.present.replay.playback import Playback
from bot.present.replay.scenes import open_picture, open_scene, set_apart
from bot.present.review.overview import Reviewed, notes_menu, overview_screen
from bot.present.review.retry import retry_button
from bot.present.review.words import cut_short, facts, headline, opinion
from bot.present.screens import Picture, Row, Screen, lines, small
from bot.present.table.narration import STAND_INS
from bot.present.words.names import bare_names, names


def review_screen(playback: Playback, reviewed: Reviewed, mark: Mark, _: Language) -> Screen:
    if mark.page and reviewed.review.findings:
        return finding_screen(playback, reviewed.review, mark, _)
    return overview_screen(playback, reviewed, mark._replace(page=0), _)


def finding_screen(playback: Playback, review: Review, mark: Mark, _: Language) -> Screen:
    """Pages count from 1."""
    count = len(review.findings)
    mark = mark._replace(page=min(mark.page, count))
    finding, who = review.findings[mark.page - 1], names(playback.sight, _)
    steps = [(_("Overview"), "all", 0)]
    if count > 1:
        steps[:0] = (_("Previous"), "previous", (mark.page - 2) % count + 1), (_("Next"), "next", mark.page % count + 1)
    rows: list[Row] = [
        [mark._replace(page=to).button(label, ReplayAction.REVIEWSTEP, tag) for label, tag, to in steps],
        [
            retry_button(playback, finding, mark, _),
            mark._replace(page=finding.stage).button(_("See in the replay"), ReplayAction.REPLAY),
        ],
    ]
    if count > 1:
        rows.append(notes_menu(playback, review, mark, _))
    turn = place_words(playback, finding.stage, _)
    title = f"**{headline(playback, finding, who, _)}**"
    author = playback.sight.stand_ins.get(playback.stages[finding.stage].before.turn)
    text = lines(
        _("**Review {number} of {count}** · {turn}", number=mark.page, count=count, turn=turn),
        _(STAND_INS[author], turn=title) if author else title,
        *facts(playback, finding, who, _),
        *(f"> {line}" for line in opinion(playback, review, finding, who, _)),
        small([] if review.complete else [cut_short(review, _)]),
    )
    return Screen(text, rows, _picture(playback, finding, _))


def _picture(playback: Playback, finding: Finding, _: Language) -> Picture:
    """The tiles that the finding is about are ringed in the row, and come first on the rack."""
    hand = playback.stages[finding.stage].part_way(finding.made)
    sight = playback.showing(hand.seen_by(None), hand.mover)
    caption = headline(playback, finding, bare_names(sight, _), _)
    scene = open_scene(playback, finding.stage, sight, hand.racks, {}, caption, _)
    wanted = [len(hand.row) - move.depth for move in finding.moves if isinstance(move, Take)]
    row = tuple(replace(piece, ring=index in wanted) for index, piece in enumerate(scene.table.row))
    racks = list(scene.racks)
    moves = playback.stages[finding.stage].moves[-1:] if finding.miss is Miss.THROW else finding.moves
    racks[hand.mover] = set_apart(hand.racks[hand.mover], _played(moves), hand.rules)
    scene = replace(scene, table=replace(scene.table, row=row), racks=tuple(racks))
    return open_picture("review.png", scene, playback, hand, _)


def _played(moves: Moves) -> list[Tiles]:
    """What each move takes off the rack."""
    giving = (move for move in moves if isinstance(move, Lay | Add | Buy | Throw | Close))
    return [move.tiles if isinstance(move, Lay) else (move.tile,) for move in giving]
