"""What is needed now and then: the rules, the scores, the text form, pausing, ending and leaving."""

from bot.present.confirmation import AskAction
from bot.present.controls import Control, TableAction
from bot.present.language import N_, Language
from bot.present.panel.frame import Panel
from bot.present.screens import Button, Row, Screen, lines, small
from bot.present.table.fixture import fixture_buttons, fixture_words
from bot.present.table.screen import rack_button, status_words
from bot.present.table.votes import claim_button
from bot.table.sight import Sight
from bot.table.state import Motion

TYPED = N_("A turn can be typed too, with `/remi play`: `7 8 9 red; add 5 black to 2; throw 13 blue`")
TYPED_CLOSED = N_("A turn can be typed too, with `/remi play`: `take; throw 13 blue`, or `close 13 blue`")


def more_screen(sight: Sight, moderates: bool, _: Language, panel: Panel | None = None, seal: str = "") -> Screen:
    """With `panel`, it has the buttons for the rack too, for which the panel's own row may have no room."""

    def button(label: str, action: str, detail: str = "") -> Button:
        return Button(label, Control(action, sight.table_id, detail=detail))

    rows: list[Row] = [
        [
            *_back(sight, _),
            button(_("Rules"), TableAction.RULES),
            button(_("Scores"), TableAction.SCORES),
            button(_("As text"), TableAction.TEXT),
        ]
    ]
    if panel is not None and panel.may_arrange:
        other = _("Use buttons") if panel.prefers_menus else _("Use menus")
        switch = button(other, TableAction.MENUS, str(int(not panel.prefers_menus)))
        rows.append([*panel.arrange_button(), *panel.sort_buttons(), switch])
    typing = None
    if sight.seat is not None and not sight.ended:
        pause = (_("Resume"), Motion.RESUME) if sight.paused else (_("Ask to pause"), Motion.PAUSE)
        end = claim_button(sight, _) or [button(_("Ask to end"), AskAction.END)]
        motions = [] if sight.tournament else [button(pause[0], TableAction.PROPOSE, pause[1]), *end]
        rows += filter(None, [fixture_buttons(sight, _), [*motions, button(_("Leave"), AskAction.LEAVE)]])
        typing = small([_(TYPED_CLOSED) if sight.setup.rules.is_closed else _(TYPED)])
    if sight.seat is None and not sight.ended and not sight.paused and any(player.level for player in sight.players):
        rows.append([button(_("Take a computer's seat"), TableAction.JOIN)])
    if moderates and not sight.ended and not sight.tournament:
        pause = (_("Resume as moderator"), Motion.RESUME) if sight.paused else (_("Pause as moderator"), Motion.PAUSE)
        rows.append(
            [
                button(pause[0], TableAction.MODERATE, pause[1]),
                button(_("End as moderator"), AskAction.MODERATE),
            ]
        )
    return Screen(lines(status_words(sight, _), fixture_words(sight, _), typing, seal), rows)


def aside_screen(sight: Sight, text: str, _: Language) -> Screen:
    """Text to read, with the way back to one's rack."""
    back = _back(sight, _)
    return Screen(text, [back] if back else [])


def _back(sight: Sight, _: Language) -> list[Button]:
    return [rack_button(sight, _)] if sight.seat is not None and sight.hand is not None and not sight.ended else []
