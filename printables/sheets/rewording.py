"""Says a card's step another way where the usual one speaks of something that is not there.

A step `freeze.frozen` is reworded for printed throws by an entry `dice.printed.freeze.frozen`, which is given
the same values. A step that has no such entry stays as it is.
"""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from printables.i18n.catalogue import SOURCE_LANGUAGE, bundled_topic
from printables.message import Message

Wording: TypeAlias = Literal["printed", "spinner", "pencil", "solo", "pair"]

_READING_A_D10 = "rules.zero-is-ten"


def reworded(step: Message, wordings: Sequence[Wording]) -> Message:
    """By the first of the wordings that has an entry for it."""
    if wordings and step.key == _READING_A_D10 and isinstance(plain := step.values["step"], Message):
        # Neither a printed d10 nor its spinner has a 0.
        step = plain
    entries = bundled_topic(SOURCE_LANGUAGE, "dice")
    topic, _, name = step.key.partition(".")
    keys = (f"dice.{wording}.{topic}.{name}" for wording in wordings)
    return next((Message(key, **step.values) for key in keys if key in entries), step)
