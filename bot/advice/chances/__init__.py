"""Each seat's chances, from what is public. It is plain Python, cheap enough for the bot's main process."""

from bot.advice.chances.estimate import Chances, chances_through, hand_chances, match_chances, turn_starts

__all__ = ["Chances", "chances_through", "hand_chances", "match_chances", "turn_starts"]
