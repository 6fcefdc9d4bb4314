"""What a user can put right."""

from collections.abc import Callable
from typing import ClassVar

from printables.message import Message


class PrintablesError(Exception):
    """Input that cannot be used. Its message names the cause and the cure.

    `file` and `row` say where; `option` names the argument at fault, such as "dice".
    """

    # Set by `i18n`, which stands above this module, so that `str(error)` is a sentence.
    in_english: ClassVar[Callable[[Message], str]] = repr

    def __init__(
        self, message: Message, *, file: str | None = None, row: int | None = None, option: str | None = None
    ) -> None:
        super().__init__(message)
        self.message = message
        self.file = file
        self.row = row
        self.option = option

    @property
    def placed(self) -> Message:
        """The message, led by its file and row where they are known."""
        if self.file is None:
            return self.message
        if self.row is None:
            return Message("language.in-file", file=self.file, problem=self.message)
        return Message("language.in-row", file=self.file, row=self.row, problem=self.message)

    def __str__(self) -> str:
        return PrintablesError.in_english(self.placed)
