"""Writing the site to a folder, replacing an earlier build and nothing else."""

import re
import shutil
from pathlib import Path
from typing import Final

from game.cli.site.files import Files, write_files
from game.engine import MalformedError

_HASHED_FOLDER: Final = re.compile(r"(app|art|pages|pools|runtime)-[0-9a-f]{10}")


def check_destination(out: Path) -> None:
    visible = [path for path in out.iterdir() if path.name[0] != "."] if out.exists() else []
    if visible and not any(_HASHED_FOLDER.fullmatch(path.name) for path in visible):
        raise MalformedError(f"{out} holds other files. Name an empty folder or an earlier build.")


def write_site(files: Files, out: Path) -> None:
    for path in out.glob("*"):
        if _HASHED_FOLDER.fullmatch(path.name):
            shutil.rmtree(path)
    write_files(files, out)
