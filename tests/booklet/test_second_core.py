"""Work that is handed to another process, and what happens when that fails."""

import os
import sys
from functools import partial

import pytest

from printables.jobs.second_core import started


def test_the_task_runs_in_another_process():
    with started(os.getpid) as result:
        assert result() != os.getpid()


def test_the_tasks_error_is_raised_here():
    with started(partial(int, "x")) as result, pytest.raises(ValueError, match="'x'"):
        result()


def test_with_no_python_to_start_the_task_runs_here(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    with started(os.getpid) as result:
        assert result() == os.getpid()
