"""Fixtures that tests of several parts share."""

import pytest

from printables.booklet.pdf.typesetter import require_pango
from printables.errors import PrintablesError


@pytest.fixture(scope="session")
def pango():
    """Skips a test where WeasyPrint cannot load, and says how to install what it lacks."""
    try:
        require_pango()
    except PrintablesError as error:
        pytest.skip(str(error))
