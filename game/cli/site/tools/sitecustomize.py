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

# Pyodide, PyScript and asyncio import these for installing packages, reading HTML, and running
# processes and servers. The page does none of that, so the few names that they ask for will do.
STAND_INS = {
    "html.entities": ["html5"],
    "shutil": ["register_archive_format", "register_unpack_format", "_unpack_zipfile"],
    "socket": ["AF_UNSPEC", "AI_PASSIVE", "SOCK_STREAM", "socket"],
    "subprocess": ["DEVNULL", "PIPE", "STDOUT"],
    "tempfile": ["NamedTemporaryFile"],
    "zipfile": ["ZipFile"],
}
for _name, _attributes in STAND_INS.items():
    sys.modules[_name] = type(sys)(_name)
    vars(sys.modules[_name]).update(dict.fromkeys(_attributes, lambda *_, **__: None))
