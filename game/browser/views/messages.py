"""The coach's banner, the notice, the live region and the sounds."""

from collections.abc import Callable
from typing import Final

from game.app.messages.banner import CLOSE, Banner
from game.app.table import Table
from game.browser.platform import sounds
from game.browser.platform.dom import PAGE, Node
from game.browser.platform.loop import Loop

_REMARK_SECONDS: Final = 5.0


class MessagesView:
    def __init__(self, table: Table, loop: Loop) -> None:
        self._table = table
        self._loop = loop
        self._banner = PAGE.find(".banner")
        self._banner_text = PAGE.find(".banner p")
        self._progress = PAGE.find(".banner progress")
        self._offers = PAGE.find(".offers")
        self._buttons: list[Node] = []
        self._shown: Banner | None = None
        self._notice = PAGE.find(".notice")
        self._notice_text = PAGE.find(".notice p")
        self._update = PAGE.find('.notice [data-action="update"]')
        self._dismiss = PAGE.find('.notice [data-action="dismiss"]')
        self._speech = PAGE.find("#speech")
        self._spoken = ""
        self._stop_fading: Callable[[], None] = lambda: None

    def draw_banner(self) -> bool:
        """Say whether the banner changed, and with it perhaps the room left for the columns."""
        banner, old = self._table.banner(), self._shown
        if banner == old:
            return False
        self._shown = banner
        self._banner.show(banner is not None)
        banner = banner or Banner("")
        self._banner_text.write(banner.text)
        self._banner.set("data-verdict", banner.verdict)
        self._progress.show(banner.progress is not None)
        self._progress.set("value", f"{banner.progress or 0:.2f}")
        # Buttons are reused, so that the one with the focus keeps it.
        while len(self._buttons) > len(banner.offers):
            self._buttons.pop().element.remove()
        while len(self._buttons) < len(banner.offers):
            self._buttons.append(self._offers.add("button"))
        for place, (button, offer) in enumerate(zip(self._buttons, banner.offers, strict=True)):
            is_close = offer is CLOSE
            button.write("×" if is_close else offer.label)
            button.set("aria-label", offer.label if is_close else None)
            button.set("data-action", offer.action)
            leads = place == 0 and offer.action != "cancel"
            button.set("class", "close" if is_close else "primary" if leads else None)
        return True

    def draw_notice(self) -> None:
        announcer = self._table.announcer
        self._notice.show(bool(announcer.notice))
        self._notice_text.write(announcer.notice)
        self._notice_text.flag("data-notice", bool(announcer.notice))
        self._dismiss.show(not announcer.remark)
        self._update.show(announcer.offers_update and not announcer.remark)
        speech, sound = announcer.take()
        if speech:
            # A live region is silent about text that has not changed.
            self._spoken = speech + ("\N{NO-BREAK SPACE}" if speech == self._spoken else "")
            self._speech.write(self._spoken)
            self._stop_fading()
            if announcer.remark:
                self._stop_fading = self._loop.later(_REMARK_SECONDS, announcer.forget_remark)
        if sound and self._table.profile.settings["sound"] == "on":
            sounds.play(sound)
