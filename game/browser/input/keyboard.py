"""Key events. They are heard on the whole page, so the keys work before anything has the focus."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from pyscript import document

from game.app.table import Table
from game.browser.actions import Actions
from game.browser.dialogs.dialog import Dialog
from game.browser.platform.loop import Loop
from game.browser.views.screen import Screen

if TYPE_CHECKING:
    from js import Event

_REPEATING_KEYS: Final = ("undo", "redo")


class KeyInput:
    def __init__(
        self, table: Table, screen: Screen, actions: Actions, dialog: Dialog, loop: Loop
    ) -> None:
        self._table = table
        self._screen = screen
        self._actions = actions
        self._dialog = dialog
        loop.listen(document, "keydown", self._down)

    def _down(self, event: Event) -> bool:
        # Autofill sends key events that have no key.
        key = getattr(event, "key", None)
        if not key or event.altKey:
            return False
        if self._dialog.name:
            handled = self._press_in_dialog(key, event)
        else:
            self._table.is_celebrating = False
            self._screen.board.note_input(by_keyboard=True)
            handled = self._press_on_table(key, event)
        if handled:
            event.preventDefault()
        return True

    def _press_in_dialog(self, key: str, event: Event) -> bool:
        confirm = self._dialog.actions.get("confirm")
        if key == "Escape":
            self._dialog.close()
        elif key == "Enter" and confirm and event.target.matches("input"):
            confirm(event.target)
        else:
            return False
        return True

    def _press_on_table(self, key: str, event: Event) -> bool:
        keys, command = self._screen.keys, event.ctrlKey or event.metaKey
        if action := keys.shortcut(key, command=command, shift=event.shiftKey):
            if action in _REPEATING_KEYS or not event.repeat:
                self._actions.perform(action)
            return True
        if key == "Escape":
            self._table.escape()
            return True
        if event.repeat and len(key) == 1:
            return False
        if command or not keys.press(key, on_column=not event.target.matches("input")):
            return False
        self._screen.column_wants_focus = True
        return True
