"""Long jobs over many deals: their flags, and spreading them over the cores."""

import argparse
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from math import isfinite
from multiprocessing import get_context
from typing import TypeVar

from tqdm import tqdm

from game.engine import MAX_DEAL_NUMBER, SUIT_COUNTS
from game.engine.errors import quoted

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")


def whole_number(text: str) -> int:
    if not text.isdecimal() or len(text) > len(str(MAX_DEAL_NUMBER)) or not int(text):
        raise argparse.ArgumentTypeError(
            f"expected a whole number from 1 to {MAX_DEAL_NUMBER:,}, not {quoted(text)}"
        )
    return int(text)


def seconds(text: str) -> float:
    try:
        if isfinite(value := float(text)) and value > 0:
            return value
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a number of seconds above 0, not {quoted(text)}")


def add_suits_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--suits",
        type=int,
        nargs="+",
        choices=SUIT_COUNTS,
        default=SUIT_COUNTS,
        help="suit counts (default: all)",
    )


def add_jobs_flag(parser: argparse.ArgumentParser, default: int | None = None) -> None:
    parser.add_argument(
        "--jobs",
        type=whole_number,
        default=default or os.cpu_count() or 1,
        metavar="N",
        help=f"processes to use (default: {default or 'one per core'})",
    )


def run_all(
    work: Callable[[_Task], _Result], tasks: Sequence[_Task], jobs: int, label: str
) -> Iterator[_Result]:
    """Each task's result, in order, with a progress bar if standard error is a terminal."""
    bar = tqdm(desc=label, total=len(tasks), disable=None, leave=False)
    with bar:
        for result in _results(work, tasks, min(jobs, len(tasks))):
            bar.update()
            yield result


def _results(
    work: Callable[[_Task], _Result], tasks: Sequence[_Task], jobs: int
) -> Iterator[_Result]:
    if jobs <= 1:
        yield from map(work, tasks)
        return
    # Ctrl+C is for the parent alone, which ends the workers as it leaves the pool.
    with get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(work, tasks)
