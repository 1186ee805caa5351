"""Openings, breaks, jokers, the row and the last tiles."""

from collections.abc import Iterator

from bot.advice.computers.knowledge import known_racks, openings, unseen
from bot.advice.computers.piles import BIT, Pile, split
from bot.game.hand import View
from bot.game.melds import Meld
from bot.game.moves import Add, Buy, Draw, Lay
from bot.game.tiles import COLOURS, JOKER, Tiles
from bot.present.language import Language
from bot.present.phrases import joined
from bot.present.watch.remarks.turn import Remark, Topic, Turn
from bot.present.watch.stakes import listed
from bot.present.words.icons import tile_shown
from bot.present.words.tiles import points_words, tile_count

FEW_TILES = 3
LONG_ROW = 8  # and it is news again with every so many more
ROW_AFTER_BREAK = 2  # tiles more that it takes each time, since a short row is soon broken again
BURDEN = 4  # tiles by which a break grows a rack
MANY_POINTS = 25
WARNINGS = (4, 2)  # rounds left in the stock


def remarks(turn: Turn, _: Language) -> Iterator[Remark]:
    for find in (_opening, _break, _bought, _last_tiles, _unopened, _joker, _row, _points, _throw, _lull):
        yield from find(turn, _)


def _shut(view: View) -> list[int]:
    return [seat for seat in range(view.seats) if seat not in view.opened]


def _opening(turn: Turn, _: Language) -> Iterator[Remark]:
    if turn.after.opened == turn.before.opened:
        return
    shut, facts = _shut(turn.after), {"name": turn.name, "points": points_words(turn.points, _)}
    if not turn.before.opened:
        words = _("🔓 **{name}** is the first to open, with {points}.", **facts)
    elif not shut:
        words = _("🔓 **{name}** opens with {points}, so everybody is in the game.", **facts)
    elif len(shut) == 1:
        words = _("🔓 **{name}** opens with {points}. Only {other} has yet to.", other=turn.who[shut[0]], **facts)
    else:
        words = _("🔓 **{name}** is the second to open, with {points}.", **facts)
    yield Remark(Topic.OPENING, words)


def _break(turn: Turn, _: Language) -> Iterator[Remark]:
    taken = next((step.taken for step in turn.steps if step.taken), ())
    if len(taken) > 1:
        # Babel drops the plural of a call that has another `_` among its arguments.
        facts = {"name": turn.name, "tile": tile_shown(taken[0], _), "points": points_words(turn.points, _)}
        words = _.ngettext(
            "⛏️ **{name}** takes {count} tile from the row to reach the {tile}.",
            "⛏️ **{name}** takes {count} tiles from the row to reach the {tile}.",
            len(taken),
            **facts,
        )
        held = len(turn.after.racks[turn.seat])
        if held >= len(turn.before.racks[turn.seat]) + BURDEN:
            words += " " + _("The price: {tiles} to get rid of.", tiles=tile_count(held, _))
        elif turn.points >= MANY_POINTS:
            words += " " + _("That brings {points} at once.", **facts)
        yield Remark(Topic.BREAK, words)


def _bought(turn: Turn, _: Language) -> Iterator[Remark]:
    for move in (step.move for step in turn.steps):
        if isinstance(move, Buy):
            owner = turn.after.melds[move.meld - 1].owner
            facts = {"name": turn.name, "tile": tile_shown(move.tile, _)}
            if owner == turn.seat:
                words = _("🃏 **{name}** buys a joker back with the {tile}.", **facts)
            else:
                words = _("🃏 **{name}** buys a joker from {other} with the {tile}.", other=turn.who[owner], **facts)
            if JOKER in known_racks(turn.after)[turn.seat] and (cost := turn.after.rules.joker_cost):
                words += " " + _("Left in the rack, it would cost {points}.", points=_cost_words(cost, turn.after, _))
            yield Remark(Topic.BOUGHT, words)


def _cost_words(points: int, view: View, _: Language) -> str:
    return points_words(points * (1 + view.is_doubled), _)


def _last_tiles(turn: Turn, _: Language) -> Iterator[Remark]:
    held = len(turn.after.racks[turn.seat])
    if held > FEW_TILES or held >= len(turn.before.racks[turn.seat]):
        return
    words = _.ngettext(
        "🔥 **{name}** is down to {count} tile.", "🔥 **{name}** is down to {count} tiles.", held, name=turn.name
    )
    shut = _shut(turn.after) if min(map(len, turn.before.racks)) > FEW_TILES else []
    if shut:
        names = listed([turn.who[seat] for seat in shut], _)
        words += " " + _.ngettext("{names} hasn't even opened.", "{names} haven't even opened.", len(shut), names=names)
    yield Remark(Topic.LAST_TILES, words, lambda view: len(view.racks[turn.seat]) == held and not view.opened & {*shut})


def _unopened(turn: Turn, _: Language) -> Iterator[Remark]:
    view, shut = turn.after, _shut(turn.after)
    if shut and any(map(turn.leaves_rounds, WARNINGS)):
        facts = {
            "names": listed([f"**{turn.who[seat]}**" for seat in shut], _),
            "points": _cost_words(view.rules.unopened_cost, view, _),
        }
        if turn.leaves_rounds(WARNINGS[0]):
            words = _.ngettext(
                "⏳ The stock is running low, and {names} has yet to open. Never opening costs {points}.",
                "⏳ The stock is running low, and {names} have yet to open. Never opening costs {points}.",
                len(shut),
                **facts,
            )
        else:
            words = _("⏳ Time is nearly up for {names} to open: the stock has two rounds left at most.", **facts)
        yield Remark(Topic.STOCK, words, lambda later: later.opened == view.opened)


def _prices(meld: Meld, view: View) -> Tiles:
    """The tiles that would buy a joker from it."""
    may_buy = meld.is_run or view.rules.set_joker == "any" or len(meld.slots) == len(COLOURS)
    places = (index for index, tile in enumerate(meld.tiles) if tile == JOKER and may_buy)
    return tuple(tile for index in places for tile in meld.stands_for(index))


def _joker(turn: Turn, _: Language) -> Iterator[Remark]:
    """As soon as one can be bought."""
    view, hidden = turn.after, unseen(turn.after)
    for index, meld in enumerate(view.melds):
        prices = _prices(meld, view)
        if not prices or (index < len(turn.before.melds) and _prices(turn.before.melds[index], view)):
            continue
        in_row = [tile for tile in prices if tile in view.row[view.rules.first_discard == "dead" :]]
        left = [tile for tile in prices if hidden[tile]]
        facts = {"name": turn.who[meld.owner], "tile": joined(_(" or "), (tile_shown(t, _) for t in in_row or left))}
        if in_row:
            words = _("🃏 **{name}**'s joker can be bought with the {tile}, which lies in the row.", **facts)
        elif left:
            words = _("🃏 **{name}**'s joker lies there for whoever has the {tile}.", **facts)
        else:
            words = _("🃏 **{name}**'s joker is safe: no tile is left that would buy it.", **facts)

        def holds(later: View, index: int = index, in_row: Tiles = tuple(in_row)) -> bool:
            return later.melds[index].tiles.count(JOKER) > 0 and set(in_row) <= set(later.row)

        yield Remark(Topic.JOKER, words, holds)


def _breakers(view: View) -> list[int]:
    return [seat for seat in sorted(view.opened) if view.rules.deep_take == "free" or len(view.racks[seat]) >= 3]


def _row(turn: Turn, _: Language) -> Iterator[Remark]:
    """When it gets long, and when somebody is first allowed to break a long one."""
    view, breakers = turn.after, _breakers(turn.after)
    breaks = sum(len(step.taken) > 1 for step in view.history)
    was, now = (max(0, len(each.row) - ROW_AFTER_BREAK * breaks) // LONG_ROW for each in (turn.before, view))
    if not breakers or now <= was * bool(turn.before.opened):
        return
    worth = split(Pile.of(view.row[view.rules.first_discard == "dead" :])).value
    facts = {"tiles": tile_count(len(view.row), _), "points": points_words(worth, _)}
    if worth:
        words = _("📏 The row has reached {tiles}, and melds worth {points} lie in it.", **facts)
    else:
        words = _("📏 The row has reached {tiles}.", **facts)
    is_first = not was or not turn.before.opened
    if is_first and len(breakers) == 1:
        words += " " + _("Only **{name}** may break it.", name=turn.who[breakers[0]])
    elif is_first and not worth and not breaks:
        words += " " + _("Who dares to break it?")
    yield Remark(
        Topic.ROW, words, lambda later: later.row[: len(view.row)] == view.row and _breakers(later) == breakers
    )


def _points(turn: Turn, _: Language) -> Iterator[Remark]:
    before, view = turn.before, turn.after
    if view.twin != before.twin and view.rules.twin_bonus:
        bonus = _cost_words(view.rules.twin_bonus, view, _)
        yield Remark(
            Topic.TWIN, _("✨ **{name}** lays the atu's twin, for a bonus of {points}.", name=turn.name, points=bonus)
        )
    if turn.seat not in before.opened:
        return
    rival = max((seat for seat in range(view.seats) if seat != turn.seat), key=view.laid.__getitem__)
    facts = {"name": turn.name, "points": points_words(turn.points, _), "own": view.laid[turn.seat]}
    if before.laid[turn.seat] < view.laid[rival] < view.laid[turn.seat]:
        words = _(
            "💰 **{name}** passes {other} in points on the table, {own} to {theirs}.",
            other=turn.who[rival],
            theirs=view.laid[rival],
            **facts,
        )
        yield Remark(Topic.TABLE_LEAD, words, lambda later: max(later.laid) == later.laid[turn.seat])
    elif turn.points >= MANY_POINTS:
        yield Remark(Topic.POINTS, _("💰 **{name}** puts down another {points}, for {own} on the table.", **facts))


def _throw(turn: Turn, _: Language) -> Iterator[Remark]:
    view, tile, following = turn.after, turn.thrown, turn.after.mover
    facts = {"name": turn.name, "tile": tile_shown(tile, _), "other": turn.who[following]}
    if following in view.opened and not tile.is_joker:
        room = openings(view)
        if BIT[tile] & room.buys:
            words = _("👀 **{name}** throws the {tile}, which buys a joker, and {other} is next.", **facts)
            yield Remark(Topic.JOKER_THROWN, words, turn.is_latest)
        elif BIT[tile] & room.adds and len(view.racks[following]) == 1:
            words = _("👀 **{name}** throws the {tile}. It fits on the table, and {other} can go out with it.", **facts)
            yield Remark(Topic.JOKER_THROWN, words, turn.is_latest)
        elif BIT[tile] & room.adds:
            words = _("🎁 **{name}** throws the {tile}, which {other} could add to a meld.", **facts)
            yield Remark(Topic.GIFT, words, turn.is_latest)
    drew = any(isinstance(step.move, Draw) for step in turn.steps)
    if drew and turn.before.row and turn.seat in turn.before.opened:
        top, room = turn.before.row[-1], openings(turn.before)
        if not top.is_joker and BIT[top] & (room.adds | room.buys):
            words = _(
                "🤔 **{name}** leaves the {tile} in the row, though it fits.", name=turn.name, tile=tile_shown(top, _)
            )
            yield Remark(Topic.PASSED, words)


def _lull(turn: Turn, _: Language) -> Iterator[Remark]:
    view, rounds = turn.after, turn.lull(lambda step: isinstance(step.move, Lay | Add | Buy))
    if not rounds:
        return
    if view.opened:
        words = _.ngettext(
            "💤 Nothing has reached the table for {count} round.",
            "💤 Nothing has reached the table for {count} rounds.",
            rounds,
        )
    else:
        words = _.ngettext(
            "💤 {count} round gone, and nobody has opened.", "💤 {count} rounds gone, and nobody has opened.", rounds
        )
    yield Remark(Topic.LULL, words, lambda later: later.melds == view.melds and later.turn < view.turn + view.seats)
