"""Parses numbers with their working, such as "12=6+6; 3". Nothing is ever run as code."""

import re
from typing import NamedTuple

from printables.engine.working import Working, calculate
from printables.message import Maths, Message

LONGEST_WORKING = 200

_SPELLINGS = {
    "+": "+＋",
    "-": "-−–—‐‑",
    "*": "*xX×·⋅∙•",
    "/": "/:÷∶",
    "(": "([",
    ")": ")]",
    "=": "=",
    ";": ";,",
}
_SYMBOLS = {spelling: symbol for symbol, spellings in _SPELLINGS.items() for spelling in spellings}
_TOKEN = re.compile(r"[0-9]+|\S")


class Claim(NamedTuple):
    """A number that a player says they made, and how, if they say."""

    number: int
    working: Working | None = None


class _Stop(Exception):
    def __init__(self, message: Message) -> None:
        self.message = message


def parse_claims(text: str) -> tuple[Claim, ...] | Message:
    """The numbers in the text, or why it cannot be followed."""
    if len(text) > LONGEST_WORKING:
        return Message("check.working-too-long", most=LONGEST_WORKING)
    try:
        return _Parser(text).claims()
    except _Stop as stop:
        return stop.message


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = [_SYMBOLS.get(token, token) for token in reversed(_TOKEN.findall(text))]

    def claims(self) -> tuple[Claim, ...]:
        claims = []
        while self._tokens:
            if not self._take(";"):
                claims.append(self._claim())
        return tuple(claims)

    def _claim(self) -> Claim:
        first = self._sum()
        if not self._take("="):
            return Claim(first.value, first if first.parts else None)
        second = self._sum()
        sums = bool(first.parts) + bool(second.parts)
        if sums > 1 or (not sums and first.value != second.value):
            raise self._unreadable()
        return Claim(second.value, first) if first.parts else Claim(first.value, second)

    def _sum(self) -> Working:
        working = self._product()
        while sign := self._take("+", "-"):
            working = _joined(working, sign, self._product())
        return working

    def _product(self) -> Working:
        working = self._atom()
        while sign := self._take("*", "/"):
            working = _joined(working, sign, self._atom())
        return working

    def _atom(self) -> Working:
        if self._take("("):
            working = self._sum()
            if self._take(")"):
                return working
        elif self._tokens and self._tokens[-1][0] in "0123456789":
            return Working(int(self._tokens.pop()))
        raise self._unreadable()

    def _take(self, *symbols: str) -> str:
        return self._tokens.pop() if self._tokens and self._tokens[-1] in symbols else ""

    def _unreadable(self) -> _Stop:
        return _Stop(Message("check.move-unreadable", text=self._text))


def _joined(left: Working, sign: str, right: Working) -> Working:
    value = calculate(left.value, sign, right.value)
    if value is None:
        step = Maths(f"{left.value} {sign} {right.value}")
        raise _Stop(Message("check.below-zero" if sign == "-" else "check.not-exact", step=step))
    return Working(value, sign, (left, right))
