"""Play by keyboard: ten columns with a roving focus, and shortcuts."""

from typing import Final

from game.app.messages import words
from game.app.table import Table
from game.app.view.layout import Spot
from game.engine import COLUMNS, Position
from game.engine.moves import COLUMN_KEYS

_SHORTCUTS: Final = {"d": "deal", "u": "undo", "y": "redo", "h": "hint", "?": "keys"}


class Keys:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.focus = 0
        self._reading: tuple[Position, Spot] | None = None

    @property
    def reading(self) -> Spot | None:
        """The card reached by reading through the focused column."""
        if self._reading and self._reading[0] is self._table.game.position:
            return self._reading[1]
        return None

    def stop_reading(self) -> None:
        self._reading = None

    def shortcut(self, key: str, *, command: bool, shift: bool) -> str | None:
        """The action that a key stands for. `command` is Ctrl or Cmd."""
        key = key.lower()
        if command:
            return {"z": "redo" if shift else "undo", "y": "redo"}.get(key)
        return _SHORTCUTS.get(key) if self._shortcuts_on else None

    def press(self, key: str, *, on_column: bool) -> bool:
        """Act on a key that moves the focus or the cards, and say whether it was one."""
        places = {
            "ArrowLeft": (self.focus - 1) % COLUMNS,
            "ArrowRight": (self.focus + 1) % COLUMNS,
            "Home": 0,
            "End": COLUMNS - 1,
        }
        if len(key) == 1 and key in COLUMN_KEYS and self._shortcuts_on:
            self.choose(COLUMN_KEYS.index(key))
        elif key in places and on_column:
            self.focus, self._reading = places[key], None
        elif key in {"ArrowUp", "ArrowDown"} and on_column:
            self._go_deeper(1 if key == "ArrowUp" else -1)
        else:
            return False
        return True

    def choose(self, column: int) -> None:
        self.focus, self._reading = column, None
        self._table.coach.pause()
        self._table.hand.choose(column)

    @property
    def _shortcuts_on(self) -> bool:
        return self._table.profile.settings["shortcuts"] == "on"

    def _go_deeper(self, step: int) -> None:
        """Lengthen or shorten the held run, or else read the next card of the column."""
        hand, columns = self._table.hand, self._table.game.position.columns
        if hand.held:
            longest = columns[hand.held.column].run_length
            hand.pick_up(hand.held.column, min(max(hand.held.cards + step, 1), longest))
            return
        column = columns[self.focus]
        size = len(column.cards)
        if not size:
            self._table.announcer.say(words.sentence(words.column_label(self.focus, column)))
            return
        depth = self.reading.depth - step if self.reading else size - 1
        depth = min(max(depth, column.hidden - 1, 0), size - 1)
        self._reading = self._table.game.position, Spot(self.focus, depth)
        if depth < column.hidden:
            self._table.announcer.say(f"{words.counted(column.hidden, 'face-down card')}.")
        else:
            name = words.run_name([column.cards[depth]])
            self._table.announcer.say(words.sentence(f"{name}, {size - depth} of {size}"))
