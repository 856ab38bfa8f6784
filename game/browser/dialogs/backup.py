"""Export and Import: the backup as a file that the browser saves or opens."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from pyscript import window
from pyscript.ffi import to_js

from game.app.storage import backup
from game.app.table import Table
from game.browser.platform.dom import Node
from game.browser.platform.loop import Loop
from game.engine import SpiderError

if TYPE_CHECKING:
    from js import Element

# Time enough for the browser to begin saving the file.
_DOWNLOAD_SECONDS: Final = 60


class BackupControls:
    def __init__(
        self,
        table: Table,
        loop: Loop,
        imported: Callable[[str], None],
        failed: Callable[[str], None],
    ) -> None:
        self._table = table
        self._loop = loop
        self._imported = imported
        self._failed = failed

    def export(self, within: Node) -> None:
        text = backup.export_profile(self._table.profile)
        blob = window.Blob.new(to_js([text]), to_js({"type": "application/json"}))
        url = window.URL.createObjectURL(blob)
        link = within.add("a")
        link.set("href", url)
        link.set("download", f"spider-solitaire-{self._table.host.today()}.json")
        link.element.click()
        link.element.remove()
        self._loop.later(_DOWNLOAD_SECONDS, lambda: window.URL.revokeObjectURL(url))

    def import_from(self, chooser: Element) -> None:
        file = chooser.files.item(0)
        if not file:
            return
        try:
            backup.check_size(file.size)
        except SpiderError as error:
            self._refuse(error)
        else:
            unreadable = "That file could not be read."
            self._loop.when_done(file.text(), self._merge, lambda: self._failed(unreadable))
        # So that choosing the same file again counts as a change.
        chooser.value = ""

    def _merge(self, text: str) -> None:
        try:
            outcome = self._table.import_backup(text)
        except SpiderError as error:
            self._refuse(error)
        else:
            self._imported(outcome)

    def _refuse(self, error: SpiderError) -> None:
        self._failed(f"Nothing was imported from that file. {error}")
