"""What each button does, by the name in its `data-action`."""

from collections.abc import Callable

from pyscript import window

from game.app.coach.playback import Playback
from game.app.daily import share_text
from game.app.deals.addresses import DAILY_PAGE, Daily, position_link
from game.app.table import Table
from game.browser.dialogs import small_dialogs
from game.browser.dialogs.dialog import Dialog
from game.browser.platform.dom import SITE_URL
from game.browser.platform.loop import Loop
from game.browser.views.navigation import Navigation
from game.engine import DEAL, MalformedError, Move


class Actions:
    def __init__(self, table: Table, dialog: Dialog, navigation: Navigation, loop: Loop) -> None:
        self._table = table
        self._dialog = dialog
        self._loop = loop
        self._by_name: dict[str, Callable[[], object]] = {
            "deal": lambda: table.play(DEAL),
            "undo": table.undo,
            "redo": table.redo,
            "hint": table.hint,
            "follow-hint": table.hint,
            "check": table.check,
            "rewind": table.rewind,
            "show": table.show,
            "show-from-start": lambda: table.show(from_start=True),
            "pause": lambda: self._steer(Playback.toggle),
            "step": lambda: self._steer(Playback.step),
            "speed": lambda: self._steer(Playback.change_speed),
            "take-over": self._take_over,
            "finish": table.finish,
            "review": self._review,
            "close-review": table.close_review,
            "cancel": table.cancel,
            "new": lambda: small_dialogs.open_new_game(dialog, table),
            "play-again": self._play_again,
            "restart": self._restart,
            "by-number": lambda: small_dialogs.open_by_number(dialog, table),
            "copy-deal": lambda: self._copy_link(()),
            "copy-position": lambda: self._copy_link(table.game.moves),
            "share": self._share,
            "explain": lambda: small_dialogs.open_explanation(dialog, table),
            "more": lambda: small_dialogs.open_menu(dialog, table, navigation.introduction),
            "settings": lambda: small_dialogs.open_settings(dialog, table),
            "statistics": self._statistics,
            "keys": lambda: dialog.open("keys"),
            "guide": lambda: window.location.assign(f"{SITE_URL}how-to-play/"),
            "close": dialog.close,
            "dismiss": table.announcer.dismiss,
            "update": lambda: window.dispatchEvent(window.Event.new("spider:update")),
        }

    def perform(self, name: str) -> None:
        self._dialog.close()
        self._by_name[name]()

    def go(self, address: str) -> None:
        if address == DAILY_PAGE:
            self.open_daily()
        else:
            self._dialog.close()
            self._table.visit(address)

    def open_daily(self) -> None:
        # The larger dialogs are imported when first opened, to keep them out of the start-up.
        from game.browser.dialogs.daily import DailyDialog

        DailyDialog(self._dialog, self._table)

    def _statistics(self) -> None:
        from game.browser.dialogs.statistics import StatisticsDialog

        StatisticsDialog(self._dialog, self._table, self._loop)

    def _steer(self, control: Callable[[Playback], None]) -> None:
        if self._table.coach.playback:
            control(self._table.coach.playback)

    def _play_again(self) -> None:
        suits = self._table.session.saved.deal.suits
        if self._table.would_abandon(suits):
            small_dialogs.open_new_game(self._dialog, self._table)
        else:
            self._table.new_game(suits)

    def _restart(self) -> None:
        if self._table.session.saved.in_progress:
            text = "Your moves and time are cleared. This counts as undo, and not as a loss."
            self._dialog.ask("Restart this deal?", text, "Restart", self._table.restart)
        else:
            self._table.restart()

    def _take_over(self) -> None:
        self._table.coach.pause()
        if self._table.is_watching_afresh:
            text = "The moves that you have watched will replace your own in this game."
            self._dialog.ask("Take over from here?", text, "Take over", self._table.take_over)
        else:
            self._table.take_over()

    def _review(self) -> None:
        if self._table.session.saved.settled:
            self._table.review()
            return
        cost = "counts as a loss" if self._table.session.saved.started else "will not be counted"
        text = f"The game {cost}. The review then shows where it could still be won."
        self._dialog.ask("Give up this game?", text, "Give up", self._table.review)

    def _copy_link(self, moves: tuple[Move, ...]) -> None:
        try:
            link = position_link(self._table.session.saved.deal, moves)
        except MalformedError as error:
            self._table.announcer.refuse(str(error))
        else:
            self._copy(SITE_URL + link.address, "Link copied.")

    def _share(self) -> None:
        session = self._table.session
        if isinstance(session.slot, Daily):
            text = share_text(session.slot, session.win(), session.par, SITE_URL)
            self._copy(text, "Result copied.")

    def _copy(self, text: str, confirmation: str) -> None:
        def by_hand() -> None:
            self._dialog.open("copy-by-hand")
            box = self._dialog.field("text")
            box.write(text)
            box.element.focus()
            box.element.select()

        # Pages served over plain HTTP have no clipboard at all.
        if clipboard := getattr(window.navigator, "clipboard", None):
            tell = self._table.announcer.tell
            self._loop.when_done(clipboard.writeText(text), lambda _: tell(confirmation), by_hand)
        else:
            by_hand()
