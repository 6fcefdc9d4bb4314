"""Lets one job draw at a time, tells how far it is, and drops one that nobody waits for."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import TypeAlias

from flask import Blueprint, Response, abort, jsonify, request

Progress: TypeAlias = Callable[[int, int], None]

DRAWING = Lock()
"""ReportLab's fonts keep their state in objects that all jobs share. Threads would be no quicker anyway."""

routes = Blueprint("workshop", __name__)
_shares_done: dict[str, float] = {}


@contextmanager
def turn() -> Iterator[Progress]:
    """The browser names its job with a `ticket`, to ask after it meanwhile."""
    ticket = request.form.get("ticket", "")

    def progress(done: int, steps: int) -> None:
        _drop_if_abandoned()
        _shares_done[ticket] = done / max(steps, 1)

    with DRAWING:
        _drop_if_abandoned()
        try:
            yield progress
        finally:
            _shares_done.pop(ticket, None)


@routes.get("/progress/<ticket>")
def share_done(ticket: str) -> Response:
    return jsonify(done=_shares_done.get(ticket))


def _drop_if_abandoned() -> None:
    if request.environ.get("waitress.client_disconnected", bool)():
        abort(Response(status=204))
