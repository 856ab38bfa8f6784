"""The one way into Python: every event, timer and reply runs here, and then the page is redrawn."""

from __future__ import annotations

import asyncio
import traceback
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

from pyodide.ffi import JsException
from pyscript.ffi import create_proxy

if TYPE_CHECKING:
    from js import Event, EventTarget

T = TypeVar("T")


class Loop:
    def __init__(self) -> None:
        self.redraw: Callable[[], None] = lambda: None
        self.on_error: Callable[[], None] = lambda: None
        self._tasks: set[asyncio.Future[None]] = set()

    def run(self, action: Callable[[], object]) -> None:
        """Run the action, and redraw unless it returns False."""
        try:
            if action() is not False:
                self.redraw()
        except Exception:
            traceback.print_exc()
            self.on_error()

    def proxy(self, handler: Callable[[Event], object]) -> object:
        """A listener for JavaScript. It is never freed, so make each one once."""
        return create_proxy(lambda event, *_: self.run(lambda: handler(event)))

    def listen(self, target: EventTarget, kind: str, handler: Callable[[Event], object]) -> None:
        target.addEventListener(kind, self.proxy(handler))

    def later(self, seconds: float, action: Callable[[], object]) -> Callable[[], None]:
        return asyncio.get_event_loop().call_later(seconds, self.run, action).cancel

    def when_done(
        self, work: Awaitable[T], then: Callable[[T], object], otherwise: Callable[[], object]
    ) -> None:
        """Carry on once the browser has done something, or has refused to."""

        async def wait() -> None:
            try:
                result = await work
            except JsException:
                self.run(otherwise)
            else:
                self.run(lambda: then(result))

        task = asyncio.ensure_future(wait())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
