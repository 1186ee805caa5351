"""A hand's seal, and the record that lets it be checked."""

from bot.game.record import write_record
from bot.game.seal import seal_comment, seal_of
from bot.present.language import Language
from bot.present.replay.captions import redeal_words, title_words
from bot.present.replay.playback import Playback
from bot.present.screens import Document, Screen, lines, small
from bot.present.words.names import bare_names
from bot.table.state import Table


def seal_line(table: Table, hand: int, _: Language) -> str:
    """Safe to show while the hand is in play: without the salt it tells nothing of the tiles."""
    dealt = table.hands[hand - 1]
    return small([_("Seal {seal}", seal=seal_of(dealt.deal, dealt.salt))])


def record_screen(table: Table, hand: int, _: Language) -> Screen:
    """Only for a scored hand: a record holds every tile."""
    playback, dealt = Playback.of_table(table, hand), table.hands[hand - 1]
    title, who = title_words(playback, _), bare_names(playback.sight, _)
    comments = [title, *(redeal_words(who[seat], _) for seat in playback.redeals), seal_comment(dealt.deal, dealt.salt)]
    record = write_record(table.setup.rules, who, dealt.deal, table.moves(hand), comments)
    document = Document(f"remi-{table.id}-{hand}.txt", record.encode(), _("The deal and every move of the hand"))
    text = _(
        "**{hand}**, with the whole deal. `remi replay` reads it, and checks the deal against its seal: "
        "the fingerprint that the table showed before the first move.",
        hand=title,
    )
    return Screen(lines(text, seal_line(table, hand, _)), attachment=document)
