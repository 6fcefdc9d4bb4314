"""Lets one job draw at a time, tells how far it is, and drops one that nobody waits for."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import TypeAlias

from flask import Blueprint, Response, abort, jsonify, request

Progress: TypeAlias = Callable[[int, int], None]

DRAWING = Lock()
"""ReportLab's fonts keep their state in objects that all jobs share. Threads would be no quicker anyway."""
_NEXT_IN_LINE = Lock()
"""Held while waiting to draw, so that a job which makes way cannot push in again."""
_ONE_LONG_JOB = Lock()

routes = Blueprint("workshop", __name__)
_shares_done: dict[str, float] = {}


@contextmanager
def turn() -> Iterator[None]:
    _wait_to_draw()
    try:
        _drop_if_abandoned()
        yield
    finally:
        DRAWING.release()


@contextmanager
def long_turn() -> Iterator[Progress]:
    """Makes way for previews after each step. The browser names its job with a `ticket`, to ask after it."""
    ticket = request.form.get("ticket", "")

    def progress(done: int, steps: int) -> None:
        _shares_done[ticket] = done / max(steps, 1)
        DRAWING.release()
        _wait_to_draw()
        _drop_if_abandoned()

    with _ONE_LONG_JOB, turn():
        try:
            yield progress
        finally:
            _shares_done.pop(ticket, None)


@routes.get("/progress/<ticket>")
def share_done(ticket: str) -> Response:
    return jsonify(done=_shares_done.get(ticket))


def _wait_to_draw() -> None:
    with _NEXT_IN_LINE:
        DRAWING.acquire()


def _drop_if_abandoned() -> None:
    if request.environ.get("waitress.client_disconnected", bool)():
        abort(Response(status=204))
