"""Copying text for the player."""

from collections.abc import Callable

from pyscript import window

from game.browser.platform.loop import Loop


def copy(text: str, loop: Loop, done: Callable[[], object], refused: Callable[[], object]) -> None:
    # Pages served over plain HTTP have no clipboard at all.
    if clipboard := getattr(window.navigator, "clipboard", None):
        loop.when_done(clipboard.writeText(text), lambda _: done(), refused)
    else:
        refused()
