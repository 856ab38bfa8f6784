"""The small dialogs: a new game, a deal by number, the deal's label, the menu and the settings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.app.deals.addresses import Linked
from game.app.messages import words
from game.app.table import Table
from game.browser.dialogs.dialog import Dialog
from game.engine import Deal, MalformedError

if TYPE_CHECKING:
    from js import Element


def open_menu(dialog: Dialog, table: Table, introduction: str) -> None:
    dialog.open("menu")
    dialog.fill({"about": introduction})
    if table.session.saved.settled:
        dialog.fill({"review": "Review this game"})


def open_new_game(dialog: Dialog, table: Table) -> None:
    settings = table.profile.settings
    dialog.open("new-game")
    dialog.choose("suits", table.session.saved.deal.suits)
    dialog.choose("difficulty", settings["difficulty"])

    def explain(_: object = None) -> None:
        is_random = dialog.chosen("difficulty") == "random"
        dialog.field("checked").show(not is_random)
        dialog.field("shuffled").show(is_random)
        dialog.field("caution").show(table.would_abandon(int(dialog.chosen("suits"))))

    def deal(_: Element) -> None:
        suits = int(dialog.chosen("suits"))
        settings.change({"difficulty": dialog.chosen("difficulty")})
        dialog.close()
        table.new_game(suits)

    explain()
    dialog.on_change, dialog.actions = explain, {"confirm": deal}
    dialog.field("confirm").element.focus()


def open_by_number(dialog: Dialog, table: Table) -> None:
    dialog.open("by-number")
    dialog.choose("suits", table.session.saved.deal.suits)
    entry = dialog.find('[name="number"]')

    def play(_: Element) -> None:
        # People copy numbers with the separators that they were printed with.
        digits = entry.element.value.replace(",", "").replace(" ", "").removeprefix("#")
        try:
            deal = Deal.parse(dialog.chosen("suits"), digits)
        except MalformedError as error:
            dialog.fill({"caution": error})
            dialog.field("caution").flag("data-notice", True)
            entry.element.focus()
        else:
            dialog.close()
            table.visit(Linked(deal).address)

    dialog.actions = {"confirm": play}
    entry.element.focus()


def open_explanation(dialog: Dialog, table: Table) -> None:
    deal, pools = table.session.saved.deal, table.pools
    entry = pools.entry(deal)
    dialog.open("explanation")
    dialog.field("checked").show(entry is not None)
    dialog.field("unchecked").show(entry is None)
    dialog.fill(
        {
            "title": f"Deal {deal.number} is {'checked' if entry else 'not checked'}",
            "par": f"Its line takes {entry.par} moves, which is the par. "
            f"Among {deal.suits}-suit deals this one is graded {entry.grade}."
            if entry
            else "",
            "dropped": f"Of the first {pools.tried(deal.suits):,} deals at "
            f"{words.counted(deal.suits, 'suit')}, the solver found no win for "
            f"{len(pools.unsolved(deal.suits))}.",
        }
    )


def open_settings(dialog: Dialog, table: Table) -> None:
    settings = table.profile.settings
    dialog.open("settings")
    for first_option in dialog.find_all("label:first-child input"):
        dialog.choose(first_option.get("name"), settings[first_option.get("name")])
    dialog.on_change = lambda option: settings.change({option.name: option.value})
