"""What is needed now and then: the rules, the scores, the text form, pausing, ending and leaving."""

from bot.present.controls import Control, TableAction
from bot.present.language import Language
from bot.present.screens import Button, Row, Screen, lines, small
from bot.present.table.screen import claim_button, rack_button, status_words
from bot.table.sight import Sight
from bot.table.state import Motion

ASK_FIRST = "ask"


def more_screen(sight: Sight, moderates: bool, _: Language) -> Screen:
    def button(label: str, action: TableAction, detail: str = "") -> Button:
        return Button(
            label, Control(action, sight.table_id, detail=detail), "danger" if detail == Motion.END else "secondary"
        )

    rows: list[Row] = [
        [
            *_back(sight, _),
            button(_("Rules"), TableAction.RULES),
            button(_("Scores"), TableAction.SCORES),
            button(_("As text"), TableAction.TEXT),
        ]
    ]
    typing = None
    if sight.seat is not None and not sight.ended:
        pause = (_("Resume"), Motion.RESUME) if sight.paused else (_("Ask to pause"), Motion.PAUSE)
        end = claim_button(sight, _) or [button(_("Ask to end"), TableAction.PROPOSE, Motion.END)]
        motions = [] if sight.tournament else [button(pause[0], TableAction.PROPOSE, pause[1]), *end]
        rows.append([*motions, button(_("Leave"), TableAction.LEAVE, ASK_FIRST if sight.is_ranked else "")])
        typing = small([_("A turn can be typed too, with `/remi play`: `7 8 9 red; add 5 black to 2; throw 13 blue`")])
    if moderates and not sight.ended and not sight.tournament:
        pause = (_("Resume as moderator"), Motion.RESUME) if sight.paused else (_("Pause as moderator"), Motion.PAUSE)
        rows.append(
            [
                button(pause[0], TableAction.MODERATE, pause[1]),
                button(_("End as moderator"), TableAction.MODERATE, Motion.END),
            ]
        )
    return Screen(lines(status_words(sight, _), typing), rows)


def leaving_screen(sight: Sight, _: Language) -> Screen:
    leave = Button(_("Leave"), Control(TableAction.LEAVE, sight.table_id), "danger")
    return Screen(_("Leave this ranked match? You place last, whatever your score."), [[*_back(sight, _), leave]])


def aside_screen(sight: Sight, text: str, _: Language) -> Screen:
    """Text to read, with the way back to one's rack."""
    back = _back(sight, _)
    return Screen(text, [back] if back else [])


def _back(sight: Sight, _: Language) -> list[Button]:
    return [rack_button(sight, _)] if sight.seat is not None and sight.hand is not None and not sight.ended else []
