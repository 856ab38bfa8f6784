"""The whole site. All but its pages sit in folders named for their contents.

A name then always means the same bytes, so no cache can mix two versions, and an update
downloads only the folders that changed.
"""

import json
from fnmatch import fnmatch
from typing import Final

from game.app.deals.pools import INDEX_FILE
from game.cli.site import assets
from game.cli.site.bytecode import archives
from game.cli.site.files import Files, read_files, within
from game.cli.site.folders import SERVICE_WORKER, SERVICE_WORKER_OPENING, FolderKind, folder_name
from game.cli.site.notices import licences
from game.cli.site.pages import Templates
from game.cli.site.toolchain import Toolchain
from game.cli.sources import POOLS_FOLDER

# What Pyodide and PyScript will fetch, so that the page can start early and show real progress.
_START_UP_DOWNLOADS: Final = {
    "runtime": ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"),
    "app": ("game.zip",),
    "pools": (INDEX_FILE,),
}


def build_site() -> Files:
    toolchain = Toolchain()
    bytecode = archives(toolchain)
    folders: dict[str, str] = {}
    site: Files = {}

    def publish(kind: FolderKind, files: Files) -> None:
        folders[kind] = folder_name(kind, files)
        site.update(within(folders[kind], files))

    publish("runtime", assets.runtime(toolchain, bytecode.pop("python_stdlib.zip")))
    publish("art", assets.art(toolchain))
    publish("pools", read_files(POOLS_FOLDER))

    templates = Templates(toolchain.packages, folders=folders)
    app = assets.scripts_and_styles()
    service_worker = app.pop(SERVICE_WORKER)
    # As a browser will read it, or its hash would not match.
    guard = app.pop("guard.js").decode().replace("\r\n", "\n")
    app |= bytecode
    # PyScript finds its interpreter from the page, so each depth of page needs its own file.
    app["pyscript.toml"] = templates.render("pyscript.toml", root="./")
    app["pyscript-nested.toml"] = templates.render("pyscript.toml", root="../")
    publish("app", app)

    paths = [f"{folders[kind]}/{n}" for kind, names in _START_UP_DOWNLOADS.items() for n in names]
    modules = [path for path in site if path.startswith(folders["runtime"]) and path.endswith("js")]
    notices = licences(toolchain.packages)
    pages = templates.pages(
        downloads={path: len(site[path]) for path in paths},
        modules=modules,
        guard=guard,
        licences=notices,
    )
    pages["manifest.webmanifest"] = templates.render("manifest.webmanifest")
    pages["notices.txt"] = notices.plain
    # The service worker takes these copies, which a stale cache cannot swap for older ones.
    publish("pages", pages)

    # The winning lines, which are most of the site's files, lie in the pools' subfolders.
    offline = [path for path in site if not fnmatch(path, "pools-*/*/*")]
    build = json.dumps({"folders": folders, "offline": offline})
    site[SERVICE_WORKER] = SERVICE_WORKER_OPENING + f"{build};\n".encode() + service_worker
    return site | pages | {".nojekyll": b""}
