"""Asking the worker from ordinary, top-to-bottom code.

An inquiry is a generator. It yields each question, is sent the answer, and returns what it found.
Whoever runs it may drop it at any point, and then nothing more of it happens.
"""

from collections.abc import Generator
from typing import Any, NamedTuple, TypeAlias, TypeVar

from game.app.coach.questions import Question

T = TypeVar("T")


class Asking(NamedTuple):
    """A question, and what the player is told while waiting. With no label, nobody is waiting."""

    question: Question[object]
    label: str = ""
    # The wait is shorter than it would take to speak the label.
    is_brief: bool = False


Inquiry: TypeAlias = Generator[Asking, Any, T]


def ask(question: Question[T], label: str = "", *, is_brief: bool = False) -> Inquiry[T]:
    answer: T = yield Asking(question, label, is_brief)
    return answer


def advance(inquiry: Inquiry[T], answer: object = None) -> Asking | T:
    """Start the inquiry or give it its answer. Returns its next question, or what it found."""
    try:
        return inquiry.send(answer)
    except StopIteration as done:
        found: T = done.value
        return found
