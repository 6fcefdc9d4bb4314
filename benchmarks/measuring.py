"""Runs a command afresh, and measures its time and peak memory. Needs a POSIX system."""

import statistics
import subprocess
import sys
from collections.abc import Sequence
from typing import NamedTuple

_KB_PER_MAXRSS_UNIT = 1 / 1024 if sys.platform == "darwin" else 1


class Run(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def run_command(*arguments: str, times: int = 5) -> Run:
    """`printables` with these arguments."""
    return run_python("-m", "printables", *arguments, times=times)


def run_python(*arguments: str, times: int = 5) -> Run:
    return side_by_side(arguments, times=times)[0]


def side_by_side(*commands: Sequence[str], times: int) -> list[Run]:
    """Each one's median time and highest peak, start-up included. They take turns, to share any noise."""
    rounds = [[_once([sys.executable, *command]) for command in commands] for _ in range(times)]
    return [
        Run(statistics.median(run.seconds for run in runs), max(run.megabytes for run in runs))
        for runs in zip(*rounds, strict=True)
    ]


# A child inherits its parent's peak, so a small process stands between the benchmark and the command.
_WATCHER = """
import os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(os.waitstatus_to_exitcode(status), time.perf_counter() - start, usage.ru_maxrss)
"""


def _once(command: list[str]) -> Run:
    watched = subprocess.run(
        [sys.executable, "-c", _WATCHER, *command], capture_output=True, text=True, check=True
    )
    status, seconds, peak = watched.stdout.split()
    if status != "0":
        raise SystemExit(f"{' '.join(command)} ended with status {status}:\n{watched.stderr}")
    return Run(float(seconds), int(peak) * _KB_PER_MAXRSS_UNIT / 1024)
