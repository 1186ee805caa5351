"""The names of closed remi's boards."""

from bot.present.language import N_, Language

BOARD_NAMES = {
    "simple": N_("simple board"),
    "sets": N_("all sets"),
    "minor": N_("minor"),
    "major": N_("major"),
    "bicolor": N_("bicolor"),
    "mosaic": N_("mosaic"),
    "pairs": N_("seven pairs"),
    "monocolor": N_("monocolor"),
    "square": N_("grand square"),
}


def board_name(name: str, _: Language) -> str:
    return _(BOARD_NAMES[name])
