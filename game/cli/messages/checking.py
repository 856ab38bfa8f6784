"""What can be wrong with a catalogue, short of its sense."""

import re
from collections.abc import Iterator
from typing import Final

from babel.messages import Catalog, Message

from game.cli.messages.files import forms, messages_of, sources_of

# Each also finds the stray signs that would break it.
_PYTHON_PLACEHOLDER: Final = re.compile(r"\{[^{}]*\}|[{}]")
_TEMPLATE_PLACEHOLDER: Final = re.compile(r"%\(\w+\)s|%%?")
_MARKUP: Final = re.compile(r'<[^<>]*>|&\w+;|[<>&"]')
_QUOTED_LENGTH: Final = 60


def staleness(catalog: Catalog, template: Catalog) -> Iterator[str]:
    """How the catalogue's entries differ from the messages that the sources hold now."""
    entries, wanted = _outline(catalog), _outline(template)
    for key, message in wanted.items():
        if key not in entries:
            yield _fault(message, "has no entry")
        elif sources_of(message) != sources_of(entries[key]):
            yield _fault(message, "has moved in the sources")
    unused = [entry for key, entry in entries.items() if key not in wanted]
    for entry in (*unused, *catalog.obsolete.values()):
        yield _fault(entry, "is no longer used")


def mistranslations(catalog: Catalog) -> Iterator[str]:
    for message in messages_of(catalog):
        texts = forms(message.string)
        if not all(texts):
            yield _fault(message, "is not translated")
        elif message.fuzzy:
            yield _fault(message, "is marked fuzzy")
        else:
            yield from dict.fromkeys(fault for text in texts for fault in _slips(message, text))


def _slips(message: Message, text: str) -> Iterator[str]:
    english = forms(message.id)[-1]
    is_in_page = any(not path.endswith(".py") for path in sources_of(message))
    patterns = [_PYTHON_PLACEHOLDER, *[_TEMPLATE_PLACEHOLDER] * is_in_page]
    wanted, given = (
        {found for pattern in patterns for found in pattern.findall(each)} - {"%%"}
        for each in (english, text)
    )
    if wanted != given:
        yield _fault(message, f"differs in its placeholders: {' '.join(sorted(wanted ^ given))}")
    # A template's text goes into the page as it is, inside attributes too.
    if is_in_page and sorted(_MARKUP.findall(english)) != sorted(_MARKUP.findall(text)):
        yield _fault(message, 'differs in its markup, or has a stray <, >, & or "')


def _outline(catalog: Catalog) -> dict[object, Message]:
    return {(message.context, *forms(message.id)): message for message in messages_of(catalog)}


def _fault(message: Message, trouble: str) -> str:
    return f"“{forms(message.id)[0][:_QUOTED_LENGTH]}” {trouble}"
