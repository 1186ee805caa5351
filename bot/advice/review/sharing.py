"""One budget of work for many questions, of which nobody knows beforehand which are hard."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.advice.search import Work

Q = TypeVar("Q")
A = TypeVar("A")


def share_out(questions: Sequence[Q], answer: Callable[[Q, Work], A], budget: Work) -> tuple[dict[Q, A], set[Q]]:
    """The answers, and the questions whose answer is missing or only the best found.

    Each question first gets an even share of a third of the budget, which settles most. Those that are left are asked
    again, with an even share of all that remains.
    """
    answers: dict[Q, A] = {}
    unsettled = dict.fromkeys(questions, 0)  # with the work that each has had
    first_share = int(budget.left) // 3 // max(1, len(questions))
    for is_first in (True, False):
        for waiting, (question, had) in zip(range(len(unsettled), 0, -1), list(unsettled.items()), strict=True):
            share = max(1, first_share if is_first else int(budget.left) // waiting)
            if share > had and not budget.is_spent():
                with budget.part(share) as work:
                    answers[question] = answer(question, work)
                unsettled[question] = share
                if work.exact:
                    del unsettled[question]
    return answers, set(unsettled)
