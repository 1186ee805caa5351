"""What matters under any rules: the chances, the stock, and who is playing whom."""

from collections.abc import Iterator, Mapping

from bot.advice.chances import Chances
from bot.game.hand import View
from bot.present.language import Language
from bot.present.watch.chances import percents
from bot.present.watch.remarks.turn import Remark, Topic, Turn
from bot.present.watch.story import Rivals
from bot.present.words.tiles import tile_count

SWING = 12  # percentage points in one turn
OVERTAKING = 7  # will do if a take or a meld makes a new favourite
LAST_ROUNDS = 2
RIVALS_TURN = 1  # nothing can be laid yet


def remarks(turn: Turn, rivals: Rivals | None, _: Language) -> Iterator[Remark]:
    if turn.thrown.is_joker:
        yield Remark(Topic.JOKER_THROWN, _("😮 **{name}** throws a joker!", name=turn.name))
    left = len(turn.after.stock)
    if left == 1 and len(turn.before.stock) > 1:
        yield Remark(Topic.STOCK, _("⌛ Whoever draws the stock's last tile ends the hand."), turn.keeps_stock)
    elif turn.leaves_rounds(LAST_ROUNDS):
        words = _("⌛ The end is near: the stock has come down to {tiles}.", tiles=tile_count(left, _))
        yield Remark(Topic.STOCK, words, turn.keeps_stock)
    if rivals and turn.before.turn == RIVALS_TURN:
        yield Remark(Topic.RIVALS, _record_words(turn, rivals, _))


def swing(turn: Turn, chances: Mapping[int, Chances], _: Language) -> Iterator[Remark]:
    """`chances` are by turn, from this one to the one in play."""
    if turn.before.is_first_turn:
        return
    old, new = percents(chances[turn.before.turn]), percents(chances[turn.after.turn])
    is_eventful = turn.points or any(step.taken for step in turn.steps)
    riser = max(range(len(new)), key=lambda seat: new[seat] - old[seat])
    slips = old[turn.seat] - new[turn.seat] >= SWING
    seat = turn.seat if slips else riser
    gain, facts = new[seat] - old[seat], {"name": turn.who[seat], "old": f"{old[seat]}%", "new": f"{new[seat]}%"}

    def holds(view: View) -> bool:
        """Until half of it is undone, or the lead that it gave is lost."""
        now = percents(chances[view.turn])
        return (now[seat] - old[seat]) / gain > 0.5 and (new[seat] < max(new) or slips or now[seat] == max(now))

    if slips:
        yield Remark(Topic.SWING, _("📉 **{name}**'s chances slip from {old} to {new}.", **facts), holds)
    elif gain >= (OVERTAKING if is_eventful else SWING) and old[seat] < max(old) and new[seat] > sorted(new)[-2]:
        yield Remark(Topic.SWING, _("📈 **{name}** becomes the favourite, from {old} to {new}.", **facts), holds)
    elif gain >= SWING and old[seat] == max(old):
        yield Remark(Topic.SWING, _("📈 **{name}** pulls away, from {old} to {new}.", **facts), holds)
    elif gain >= SWING:
        yield Remark(Topic.SWING, _("📈 **{name}** closes in, from {old} to {new}.", **facts), holds)


def _record_words(turn: Turn, rivals: Rivals, _: Language) -> str:
    seat, other, (ahead, _level, behind) = rivals
    if behind > ahead:
        seat, other, ahead, behind = other, seat, behind, ahead
    facts = {"name": turn.who[seat], "other": turn.who[other], "score": f"{ahead}–{behind}"}
    if ahead == behind:
        return _("⚔️ **{name}** and **{other}** are level in their ranked matches, {score}.", **facts)
    return _("⚔️ **{name}** leads **{other}** {score} in their ranked matches.", **facts)
