"""Something to say, as a key and its values, before any language is chosen."""

from typing import TypeAlias


class Maths(str):
    """A sum written with + - * /, which each language shows with its own signs."""

    __slots__ = ()


class AnyOf(tuple["Value", ...]):
    """A list that is said with "or". A plain tuple is said with "and"."""

    __slots__ = ()


Value: TypeAlias = "int | float | str | Message | tuple[Value, ...]"


class Message:
    """A whole sentence or label. The key's first part names its PO file; `count` picks the plural."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: Value) -> None:
        self.key = key
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash((self.key, frozenset(self.values.items())))

    def __repr__(self) -> str:
        return f"Message({self.key!r}{''.join(f', {k}={v!r}' for k, v in self.values.items())})"
