"""Runs in Pyodide. Compiles what the page imports into two archives of bytecode.

`python_stdlib.zip` holds PyScript's package, and the library modules that it and Pyodide load.
`game.zip` holds the game and whatever more it needs, so that a new game keeps the old runtime.
"""

import ast
import importlib
import marshal
import sys
import zipfile
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

SOURCES, OUT = Path("/build/in"), Path("/build/out")
LIBRARY = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
# Imported from C or inside functions, where no scan of import statements finds them.
LOADED_LATE = ("encodings.ascii", "encodings.cp437", "encodings.latin_1")
# The library imports these if it can, and the game needs none of them.
OPTIONAL = ("bz2", "compression", "lzma", "ssl")
# Flags for a hash-based file that is never checked against its source, and that hash.
UNCHECKED_HEADER = MAGIC_NUMBER + b"\x01\0\0\0" + bytes(8)


def sources_of(package: str) -> dict[str, bytes]:
    paths = (SOURCES / package).rglob("*.py")
    return {path.relative_to(SOURCES).as_posix(): path.read_bytes() for path in paths}


def import_library_modules(sources: dict[str, bytes]) -> None:
    for source in sources.values():
        for node in ast.walk(ast.parse(source)):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            if isinstance(node, ast.ImportFrom) and node.module:
                names = [node.module]
            for name in names:
                if name.partition(".")[0] in {*sys.stdlib_module_names, "pyodide"}:
                    importlib.import_module(name)


def library_sources(modules: set[str]) -> dict[str, bytes]:
    wanted = (name for name in modules if name.partition(".")[0] not in OPTIONAL)
    stems = {name.replace(".", "/") for name in wanted if not FrozenImporter.find_spec(name)}
    paths = {stem + end for stem in stems for end in (".py", "/__init__.py")}
    return {path: LIBRARY.read(path) for path in paths.intersection(LIBRARY.namelist())}


def without_line_numbers(code: CodeType) -> CodeType:
    constants = (without_line_numbers(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_consts=tuple(constants), co_linetable=b"")


def write_archive(name: str, sources: dict[str, bytes]) -> None:
    with zipfile.ZipFile(OUT / name, "w") as archive:
        for path in sorted(sources):
            # Pyodide reads its own docstrings while it starts.
            level = 1 if path.startswith("_pyodide/") else 2
            code = compile(sources[path], path, "exec", dont_inherit=True, optimize=level)
            # They are a quarter of the library's bytes. Our own tracebacks keep theirs.
            if not path.startswith("game/"):
                code = without_line_numbers(code)
            # A bare ZipInfo has a fixed date, so the same sources give the same archive.
            archive.writestr(
                zipfile.ZipInfo(path + "c"),
                UNCHECKED_HEADER + marshal.dumps(code),
                zipfile.ZIP_DEFLATED,
                compresslevel=9,
            )


def main() -> None:
    pyscript, game = sources_of("pyscript"), sources_of("game")
    start_up = {"sitecustomize.py": (SOURCES / "sitecustomize.py").read_bytes()}
    import_library_modules(pyscript)
    runtime = library_sources({*sys.modules, *LOADED_LATE})
    write_archive("python_stdlib.zip", runtime | pyscript | start_up)
    import_library_modules(game)
    more = library_sources(set(sys.modules)).items() - runtime.items()
    if split := [path for path, _ in more if path.partition("/")[0] + "/__init__.py" in runtime]:
        raise ImportError(f"A package cannot span both archives. Add to LOADED_LATE: {split}")
    write_archive("game.zip", dict(more) | game)


main()
