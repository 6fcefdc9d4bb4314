"""Lists are joined as each language joins them."""

import pytest

from printables.i18n import Words
from printables.message import AnyOf


@pytest.mark.parametrize(
    ("language", "items", "said"),
    [
        ("de", ("Ana", "Ben", "Ida"), "Ana, Ben und Ida"),
        ("es", ("Lucía", "Iñaki"), "Lucía e Iñaki"),
        ("es", ("agua", "hielo"), "agua y hielo"),
        ("es", AnyOf((7, 8)), "7 u 8"),
        ("es", AnyOf((7, 110)), "7 o 110"),
    ],
)
def test_the_last_item_gets_the_right_word(language, items, said):
    assert Words(language).value(items) == said
