"""Runs in the browser as Python starts, before Pyodide's own imports, and makes them cheaper."""

import marshal
import sys
import zipimport
import zlib
from importlib.machinery import ModuleSpec

_ZIP_HEADER_LENGTH = 30
_PYC_HEADER_LENGTH = 16


class Archives:
    """Imports from the zips that precompile.py writes, without the checks that others would need.

    zipimport opens the file and unpacks it twice for each module, and keeps a package to one zip.
    """

    def __init__(self) -> None:
        self._packed: dict[str, memoryview] = {}

    def add(self, archive: str) -> None:
        with open(archive, "rb") as file:  # noqa: PTH123
            content = memoryview(file.read())
        directory = zipimport._read_directory(archive)  # type: ignore[attr-defined]
        for path, entry in directory.items():
            # A folder has none.
            if entry:
                _, _, length, _, header, *_ = entry
                start = header + _ZIP_HEADER_LENGTH + len(path)
                self._packed[path] = content[start : start + length]

    def read(self, path: str) -> bytes:
        return zlib.decompress(self._packed[path], -zlib.MAX_WBITS)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.pyc" in self._packed
        path = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if path not in self._packed:
            return None
        return ModuleSpec(name, self, origin=path, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: object) -> None:
        names = vars(module)
        exec(marshal.loads(self.read(names["__spec__"].origin)[_PYC_HEADER_LENGTH:]), names)


def _load_colours(attribute: str) -> object:
    if attribute.startswith("__"):
        raise AttributeError(attribute)
    if sys.modules["_colorize"] is _colours:
        del sys.modules["_colorize"]
    return getattr(__import__("_colorize"), attribute)


ARCHIVES = Archives()
ARCHIVES.add(next(path for path in sys.path if path.endswith(".zip")))
sys.meta_path.insert(0, ARCHIVES)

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
