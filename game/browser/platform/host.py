"""The browser as the game's host: its clocks, its storage, the worker and the network."""

from __future__ import annotations

import time
from collections.abc import Callable
from datetime import date
from random import Random
from typing import TYPE_CHECKING, Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.browser.platform.dom import PAGE, SITE_URL
from game.browser.platform.local_storage import LocalStorage
from game.browser.platform.loop import Loop

if TYPE_CHECKING:
    from js import Event


class BrowserHost:
    def __init__(self, loop: Loop) -> None:
        self.storage = LocalStorage()
        self.random = Random()
        self.on_reply: Callable[[str], None] = lambda _: None
        self.on_worker_failure: Callable[[], None] = lambda: None
        self._loop = loop
        self._worker: Any = None
        self._on_message = loop.proxy(lambda event: self.on_reply(event.data))
        self._on_error = loop.proxy(self._lose_worker)

    def now(self) -> float:
        return time.monotonic()

    def timestamp(self) -> int:
        return int(window.Date.now())

    def today(self) -> date:
        now = window.Date.new()
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())

    def later(self, seconds: float, action: Callable[[], None]) -> Callable[[], None]:
        return self._loop.later(seconds, action)

    def post_to_worker(self, message: str) -> None:
        try:
            self._worker = self._worker or self._start_worker()
        except (JsException, AttributeError):
            self.later(0, self.on_worker_failure)
        else:
            self._worker.postMessage(message)

    def fetch_pool_file(self, name: str, receive: Callable[[str], None]) -> None:
        async def fetch() -> str:
            response = await window.fetch(f"{SITE_URL}{PAGE.get('data-pools')}/{name}")
            return str(await response.text()) if response.ok else ""

        self._loop.when_done(fetch(), receive, lambda: receive(""))

    def _start_worker(self) -> object:
        options = to_js({"type": "module", "name": PAGE.get("data-runtime")})
        worker = window.Worker.new(f"{SITE_URL}{PAGE.get('data-app')}/worker.js", options)
        worker.addEventListener("message", self._on_message)
        worker.addEventListener("error", self._on_error)
        return worker

    def _lose_worker(self, event: Event) -> None:
        """The next question starts a new one."""
        event.preventDefault()
        if self._worker:
            self._worker.terminate()
            self._worker = None
            self.on_worker_failure()
