"""The site's folders of runtime, art and app, made from the sources and the npm packages."""

import json
from typing import Final

from game.cli.site import backs, face_styles
from game.cli.site.files import Files, read_files
from game.cli.site.toolchain import Toolchain
from game.cli.sources import SOURCE_ROOT

STATIC: Final = SOURCE_ROOT / "static"
_PYODIDE_FILES: Final = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# It lies with the runtime, since the app's own configuration has to name its folder.
_INTERPRETER: Final = "interpreter.js"
# Its core, the small TOML reader, and the plugins that it loads even when they are turned off.
_PYSCRIPT_FILES: Final = (
    "core.js",
    "core-*.js",
    "toml-V*.js",
    "deprecations-*.js",
    "donkey-*.js",
    "error-*.js",
    "py-editor-*.js",
    "py-game-*.js",
    "py-terminal-*.js",
)
_HEADING_FONT: Final = "@fontsource/roboto-slab/files/roboto-slab-{}-700-normal.woff2"
_STYLESHEETS: Final = {
    "game.css": (
        "base",
        "cards",
        "marks",
        "controls",
        "counters",
        "toasts",
        "table",
        "piles",
        "loading",
        "motion",
        "aids",
        "coach",
        "screens",
        "upright",
        "sideways",
        "puzzles",
        "panels/*",
    ),
    "guide.css": ("base", "cards", "marks", "guide"),
}


def runtime(toolchain: Toolchain, library: bytes) -> Files:
    pyodide = toolchain.packages / "pyodide"
    # The lock file lists hundreds of packages, of which the game uses none.
    lock = {**json.loads((pyodide / "pyodide-lock.json").read_bytes()), "packages": {}}
    files = {name: (pyodide / name).read_bytes() for name in _PYODIDE_FILES}
    files |= {"pyodide-lock.json": json.dumps(lock).encode(), "python_stdlib.zip": library}
    files |= read_files(STATIC / "js", _INTERPRETER)
    for pattern in _PYSCRIPT_FILES:
        files |= read_files(toolchain.packages / "@pyscript/core/dist", pattern)
    return files


def art(toolchain: Toolchain) -> Files:
    drawings = read_files(STATIC / "art", "*.svg")
    files = toolchain.run("art", drawings | backs.drawings())
    shapes = json.loads(files.pop("shapes.json"))
    # In both stylesheets, since a third would be one more request before the first paint.
    shared = (STATIC / "art/art.css").read_bytes()
    files |= face_styles.stylesheets(toolchain, shapes, shared)
    return files | {
        "icon.svg": drawings["icon.svg"],
        "headings.woff2": (toolchain.packages / _HEADING_FONT.format("latin")).read_bytes(),
        "cyrillic.woff2": (toolchain.packages / _HEADING_FONT.format("cyrillic")).read_bytes(),
    }


def scripts_and_styles() -> Files:
    files = read_files(STATIC / "js", "*.js")
    del files[_INTERPRETER]
    for name, parts in _STYLESHEETS.items():
        sheets = (read_files(STATIC / "css", f"{part}.css").values() for part in parts)
        files[name] = b"\n".join(sheet for found in sheets for sheet in found)
    return files
