"""Has a second Python do part of a long job.

`multiprocessing` would run the caller's script again on Windows and macOS, or fork a threaded server.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import TypeVar

_Result = TypeVar("_Result")


def has_second_core() -> bool:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # In a frozen application, `sys.executable` is that application.
    return cores > 1 and bool(sys.executable) and not hasattr(sys, "frozen")


@contextmanager
def started(task: Callable[[], _Result]) -> Iterator[Callable[[], _Result]]:
    """Gives a function that waits for the result. If the other process fails, that does the task here."""
    order = pickle.dumps(task)
    try:
        helper = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError:
        helper = None
    if helper is None:
        yield task
        return
    assert helper.stdin
    assert helper.stdout
    answer = helper.stdout

    def result() -> _Result:
        data = answer.read()
        return pickle.loads(data) if helper.wait() == 0 else task()

    with helper:
        try:
            with suppress(OSError), helper.stdin:
                helper.stdin.write(order)
            yield result
        finally:
            helper.kill()


if __name__ == "__main__":
    with redirect_stdout(sys.stderr):
        done = pickle.load(sys.stdin.buffer)()
    pickle.dump(done, sys.stdout.buffer)
