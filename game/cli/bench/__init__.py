"""`spider bench`: reprint the figures in the docs. Each benchmark is a module that registers."""

import argparse
from typing import Final

from game.cli.bench import chance, grades, hints, page, review, shortest, solver, verdicts
from game.cli.reporting import AddCommand

_BENCHMARKS: Final = (solver, shortest, hints, grades, chance, review, verdicts, page)


def register(add_command: AddCommand) -> None:
    bench = add_command("bench", help="measure the figures given in the docs")
    benchmarks = bench.add_subparsers(metavar="BENCHMARK", help="all of them if none is named")
    for module in _BENCHMARKS:
        module.register(benchmarks.add_parser)

    def run_all(_: argparse.Namespace) -> int:
        for name, benchmark in benchmarks.choices.items():
            print(f"\nspider bench {name}", flush=True)
            defaults = benchmark.parse_args([])
            defaults.run(defaults)
        return 0

    bench.set_defaults(run=run_all)
