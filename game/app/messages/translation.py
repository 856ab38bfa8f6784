"""The catalogue of the player's language. Every sentence for the player goes through here."""

from gettext import NullTranslations

_catalogue = NullTranslations()


def use(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(template: str, /, **values: object) -> str:
    """A whole sentence or label, with its `{named}` placeholders filled."""
    return _catalogue.gettext(template).format_map(values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form that suits the number, which fills `{count}`."""
    return _catalogue.ngettext(singular, plural, count).format(count=count, **values)


def pgettext(context: str, template: str, /, **values: object) -> str:
    """For a word with several meanings, such as "Deal"."""
    return _catalogue.pgettext(context, template).format_map(values)


def N_(template: str) -> str:  # noqa: N802
    """Mark a constant for the catalogues. Pass it to `_` when it is shown."""
    return template
