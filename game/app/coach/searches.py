"""The page's side of the search worker: one question at a time, and no stale answers."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from game.app.host import Host

# The JSON object that a job in `jobs.py` returns.
Reply: TypeAlias = dict[str, Any]


class Question(NamedTuple):
    job: str
    arguments: dict[str, object]
    # Whether the answer would still be about the game on the table.
    applies: Callable[[], bool]
    on_answer: Callable[[Reply], None]
    on_failure: Callable[[], None]
    # What the player is told while waiting. A question without a label is asked quietly.
    label: str = ""


class Searches:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._number = 0
        self.pending: Question | None = None
        self.progress = 0.0

    def ask(self, question: Question) -> None:
        """Put a question, which replaces any that is pending."""
        self._number += 1
        self.pending, self.progress = question, 0.0
        message = {"id": self._number, "job": question.job, "arguments": question.arguments}
        self._host.post_to_worker(json.dumps(message))

    def cancel(self) -> None:
        if self.pending:
            self.pending = None
            self._host.post_to_worker(json.dumps({"id": self._number, "job": None}))

    def cancel_if_stale(self) -> None:
        if self.pending and not self.pending.applies():
            self.cancel()

    def receive(self, text: str) -> None:
        message = json.loads(text)
        self.cancel_if_stale()
        question = self.pending
        if question is None or message["id"] != self._number:
            return
        if "progress" in message:
            self.progress = message["progress"]
        elif "failed" in message:
            self.fail()
        else:
            self.pending = None
            question.on_answer(message["answer"])

    def fail(self) -> None:
        """The worker could not start, or could not finish."""
        question, self.pending = self.pending, None
        if question and question.applies():
            question.on_failure()
