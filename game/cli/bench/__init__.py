"""`spider bench`: reprint the figures in the docs. Each benchmark is a module that registers."""

from typing import Final

from game.cli.bench import hints, page, solver, verdicts
from game.cli.reporting import AddCommand

_BENCHMARKS: Final = (solver, hints, verdicts, page)


def register(add_command: AddCommand) -> None:
    bench = add_command("bench", help="measure the figures given in the docs")
    benchmarks = bench.add_subparsers(required=True, metavar="BENCHMARK")
    for module in _BENCHMARKS:
        module.register(benchmarks.add_parser)
