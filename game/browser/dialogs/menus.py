"""The More menu and the settings."""

from game.app.messages.translation import _
from game.app.modes import limits
from game.app.table import Table
from game.browser.dialogs.dialog import Dialog


def open_menu(dialog: Dialog, table: Table) -> None:
    session = table.session
    dialog.open("menu")
    if session.saved.settled:
        dialog.fill({"review": _("Review this game")})
    for item in dialog.find_all(".menu [data-action]"):
        item.show(limits.is_open(session, item.get("data-action")))


def open_settings(dialog: Dialog, table: Table) -> None:
    settings = table.profile.settings
    dialog.open("settings")
    for first_option in dialog.find_all("label:first-child input"):
        dialog.choose(first_option.get("name"), settings[first_option.get("name")])
    dialog.on_change = lambda option: table.change_setting(option.name, option.value)
