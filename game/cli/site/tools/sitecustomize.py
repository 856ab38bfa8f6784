"""Runs in the browser as Python starts, before Pyodide's own imports, and makes them cheaper."""

import sys
from zipimport import zipimporter


def _filename(importer: zipimporter, fullname: str) -> str:
    end = "/__init__.pyc" if importer.is_package(fullname) else ".pyc"
    return f"{importer.archive}/{importer.prefix}{fullname.rpartition('.')[2]}{end}"


def _load_colours(attribute: str) -> object:
    if attribute.startswith("__"):
        raise AttributeError(attribute)
    if sys.modules["_colorize"] is _colours:
        del sys.modules["_colorize"]
    return getattr(__import__("_colorize"), attribute)


# Left to itself, the importer unpacks each module twice: the first time only to learn its name.
zipimporter.get_filename = _filename  # type: ignore[assignment]

# The terminal themes for tracebacks are the slowest import of all, so they wait for a traceback.
_colours = sys.modules["_colorize"] = type(sys)("_colorize")
vars(_colours)["__getattr__"] = _load_colours
