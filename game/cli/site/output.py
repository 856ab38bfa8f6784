"""Writing the site to a folder, replacing an earlier build and nothing else."""

import shutil
from pathlib import Path

from game.cli.site.files import Files, write_files
from game.cli.site.folders import is_folder_name
from game.engine import MalformedError


def check_destination(out: Path) -> None:
    if out.is_file():
        raise MalformedError(f"{out} is a file. Name an empty folder or an earlier build.")
    visible = [path for path in out.iterdir() if path.name[0] != "."] if out.exists() else []
    if visible and not any(is_folder_name(path.name) for path in visible):
        raise MalformedError(f"{out} holds other files. Name an empty folder or an earlier build.")


def write_site(files: Files, out: Path) -> None:
    for path in out.glob("*"):
        if is_folder_name(path.name):
            shutil.rmtree(path)
    write_files(files, out)
