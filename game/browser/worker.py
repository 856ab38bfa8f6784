"""The search worker's Python. It works in slices, so that a newer message can stop it."""

import asyncio
import json
import time
import traceback
from contextlib import closing
from typing import Final

from js import postMessage

from game.app.coach.jobs import JOBS, Job

_SLICE_SECONDS: Final = 0.03
_SLICES_PER_REPORT: Final = 4
_running: set[asyncio.Future[None]] = set()


def receive(text: str) -> None:
    """Drop the job in hand, and begin the one in the message, if it names one."""
    for task in _running:
        task.cancel()
    message = json.loads(text)
    if message["job"]:
        job = JOBS[message["job"]](**message["arguments"])
        task = asyncio.ensure_future(_work(message["id"], job))
        _running.add(task)
        task.add_done_callback(_running.discard)


async def _work(number: int, job: Job) -> None:
    def post(**fields: object) -> None:
        postMessage(json.dumps({"id": number, **fields}))

    with closing(job):
        try:
            while True:
                for _ in range(_SLICES_PER_REPORT):
                    progress = _run_slice(job)
                    await asyncio.sleep(0)
                post(progress=progress)
        except StopIteration as done:
            post(answer=done.value)
        except Exception:
            traceback.print_exc()
            post(failed=True)


def _run_slice(job: Job) -> float:
    deadline = time.monotonic() + _SLICE_SECONDS
    progress = next(job)
    while time.monotonic() < deadline:
        progress = next(job)
    return progress
