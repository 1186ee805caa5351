"""The main commands, on one screen."""

from bot.present.language import Language
from bot.present.screens import Screen, lines


def help_screen(_: Language) -> Screen:
    return Screen(
        lines(
            _("**Remi**, Romanian tile rummy for 2 to 4 players. Only you see your rack."),
            _("- **Learn:** `/remi learn` takes five minutes, `/remi rules` has the rules, `/remi daily` a puzzle."),
            _(
                "- **Play:** `/remi new` opens a table and can invite friends, `/remi join` finds one, and"
                " `/remi notify` pings you for new ones. `/remi practice` is against computers."
            ),
            _("- **At a table:** `/remi rack` shows your tiles. Use its buttons, or type with `/remi play`."),
            _("- **Yours:** `/remi games` lists your tables; see also `/remi language` and `/remi privacy`."),
            _(
                "- **Compete:** `/season standings` has the season. `/tournament create` starts a cup or a league,"
                " once or every week, and `/tournament series` follows it."
            ),
            _(
                "- **Watch:** `/watch list` shows the live tables, `/watch tournament` a cup, and"
                " `/watch predictions` who picks winners best. `/remi history` replays finished hands."
            ),
            _(
                "- **Staff:** `/moderate remove` and `/moderate ban` put a troublemaker out. `/settings show` has the"
                " server's settings, and `/settings champion` gives winners a role."
            ),
        )
    )
