"""The entry point: the list of commands, and the one place where errors become exit statuses."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import Final, NoReturn

from game.cli import bench, games, pools, site, solving
from game.cli.reporting import MALFORMED, complain
from game.engine import SpiderError

_COMMAND_MODULES: Final = (site, games, solving, pools, bench)
_INTERRUPTED: Final = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(MALFORMED, f"{self.prog}: {message} (see {self.prog} --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="spider", description="Play, serve and study Spider Solitaire.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in _COMMAND_MODULES:
        module.register(commands.add_parser)
    arguments = parser.parse_args(argv)
    try:
        exit_status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Keep Python's last flush quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (SpiderError, OSError) as error:
        return complain(error)
    except KeyboardInterrupt:
        return _INTERRUPTED
    return exit_status
