"""A double tap does no harm: nothing irreversible takes the place of the button that was just tapped."""

import re

from tests.cogs.simulator import hear_clicks

# What acts at once and can't be undone, by the end of its `custom_id`: `action:subject:revision[:detail]`.
IRREVERSIBLE = {
    "deleting one's data": r"privacyconfirm:.*",
    "leaving a match": r"leave:\d+:\d+",
    "ending a match": r"(propose|moderate):\d+:\d+:end",
    "a throw, going out or closing": r"(throw|play|obey):\d+:\d+:.*[-~].*",
    "a redeal": r"pairs:\d+:\d+:redeal",
    "cancelling, dropping out or starting early": r"\w+:\d+:\d+:sure.*",
}
# Any other red button counts too, such as Throw anyway or the yes that ends a match, unless it only asks.
ASKS_FIRST = r"privacydelete:.*|cupcancel:\d+:\d+"
RED = 4


def is_irreversible(button):
    if button.get("disabled"):
        return False
    control = button.get("custom_id", "").partition(":")[2]
    if any(re.fullmatch(pattern, control) for pattern in IRREVERSIBLE.values()):
        return True
    return button.get("style") == RED and not re.fullmatch(ASKS_FIRST, control)


def has_tiles(message):
    return bool(re.search(r":throw:\d+:\d+:[^'.]", str(message)))


def places(rows):
    """Each control with its column, and its row from the top and from the bottom: either edge may stay put."""
    for top, row in enumerate(rows):
        for column, control in enumerate(row["components"]):
            yield control, (top, column), (top - len(rows), column)


def stray_taps(env):
    """A list that grows with each harmful double tap that a click of the test would have allowed."""
    stray = []

    def check(click, messages):
        clicked, custom_id = click["message"], click["data"]["custom_id"]
        for tapped, top, bottom in places(clicked["components"]):
            if tapped.get("custom_id") != custom_id or "options" in tapped:
                continue
            for message_id, rows in messages.items():
                # A new message arrives at the bottom of the screen, where the old one was.
                is_same = message_id == clicked["id"]
                for button, its_top, its_bottom in places(rows) if rows != clicked["components"] else ():
                    # A panel whose tiles come where there were none asks before a quick tap throws one or goes out.
                    is_move = re.search(":(throw|play):", button.get("custom_id", ""))
                    is_guarded = is_move and has_tiles(rows) and not has_tiles(clicked) and ":done" not in custom_id
                    if (
                        is_irreversible(button)
                        and not is_guarded
                        and (its_bottom == bottom or (is_same and its_top == top))
                    ):
                        stray.append(f"{button.get('label')} took the place of {tapped.get('label')}")

    hear_clicks(env, check)
    return stray
