"""Standard streams that fail. These need a real process, whose exit flushes them once more."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.sources import SOURCE_ROOT
from tests.support import DEALS

COMMAND = (sys.executable, "-c", "import sys, game.cli.main as m; sys.exit(m.main())")
MISSING = "spider: missing: No such file or directory\n"
FULL = "spider: No space left on device\n"

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux's devices")


def in_shell(arguments, stdout=subprocess.DEVNULL):
    done = subprocess.run(
        ["sh", "-c", f'exec "$@" {arguments}', "sh", *COMMAND],
        input=DEALS[0]["position"],
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        cwd=SOURCE_ROOT,
        env={**os.environ, "PYTHONUNBUFFERED": ""},
    )
    return done.returncode, done.stderr


@pytest.mark.parametrize(
    ("arguments", "outcome"),
    [
        ("replay -", (0, "")),
        ("replay missing -", (2, MISSING)),
        ("replay missing - 2>&1", (2, "")),
    ],
)
def test_a_broken_pipe_keeps_the_status_so_far(arguments, outcome):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert in_shell(arguments, pipe) == outcome


@pytest.mark.parametrize(
    ("arguments", "outcome"),
    [
        ("replay - <&-", (2, "spider: -: Standard input is closed.\n")),
        ("deal 1 1 >&-", (1, "spider: Standard output is closed.\n")),
        ("deal 1 1 >/dev/full", (1, FULL)),
        ("replay missing - >/dev/full", (2, MISSING + FULL)),
    ],
)
def test_a_closed_or_full_stream_is_reported(arguments, outcome):
    assert in_shell(arguments) == outcome
