"""The run that the player has picked up, by pointer or by key, and the ways to put it down."""

from collections.abc import Callable

from game.app import destinations
from game.app.messages import words
from game.app.messages.announcer import Announcer
from game.app.view.layout import Held
from game.engine import KING, Move, Position, Refusal, Transfer
from game.engine.rules import lift_refusal


class Hand:
    def __init__(
        self, position: Callable[[], Position], play: Callable[[Move], None], announcer: Announcer
    ) -> None:
        self._position = position
        self._play = play
        self._announcer = announcer
        self.held: Held | None = None

    def targets(self) -> list[int]:
        return destinations.targets(self._position(), *self.held) if self.held else []

    def pick_up(self, column: int, count: int) -> bool:
        if not self._may_lift(column, count):
            return False
        self.held = Held(column, count)
        name = words.run_name(self._position().columns[column].cards[-count:])
        places = ", ".join(str(target + 1) for target in sorted(self.targets()))
        self._announcer.say(f"Holding {name}. " + (f"Fits on {places}." if places else "No fit."))
        return True

    def put_back(self) -> None:
        if self.held:
            self.held = None
            self._announcer.say("Put back.")

    def drop(self, target: int) -> None:
        """Put exactly the held cards on a column."""
        if (held := self.held) and target != held.column:
            self.held = None
            self._play(Transfer(held.column, target, held.cards))
        self.put_back()

    def choose(self, column: int) -> None:
        """Pick up the column's longest run, or drop there as much of the held one as fits."""
        position = self._position()
        if self.held:
            move = destinations.fitted(position, self.held.column, column, self.held.cards)
            self.held = Held(move.source, move.count)
            self.drop(column)
        elif run := position.columns[column].run_length:
            self.pick_up(column, run)
        else:
            self._announcer.refuse(f"Column {column + 1} is empty.")

    def send(self, column: int, count: int) -> None:
        """Move a run to its best place."""
        self.held = None
        if not self._may_lift(column, count):
            return
        position = self._position()
        head = position.columns[column].cards[-count]
        if move := destinations.best_place(position, column, count):
            self._play(move)
        elif destinations.targets(position, column, count):
            self._announcer.refuse(f"The {words.run_name([head])} already has a column to itself.")
        elif head.rank == KING:
            self._announcer.refuse(Refusal.KING_NEEDS_SPACE.value)
        else:
            self._announcer.refuse(
                f"The {words.run_name([head])} needs a card one rank higher, or an empty column."
            )

    def _may_lift(self, column: int, count: int) -> bool:
        reason = lift_refusal(self._position().columns[column], count)
        if reason:
            self._announcer.refuse(reason.value)
        return reason is None
