"""Puts other dice and house rules in force, or says why they cannot be."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from printables.engine.dice import SIDES, Dice, dice_text
from printables.engine.game import Game
from printables.errors import PrintablesError
from printables.message import AnyOf, Message

LARGEST = {"target": 1000, "rounds": 50}
"""The house rules that take a number, and how large it may be."""
_MOST_DICE = 12
_DIE = re.compile(r"([0-9]{0,2})[dw]([0-9]{1,3})")


def set_up(games: Sequence[Game], dice: str = "", rules: str = "") -> tuple[Game, ...]:
    """`dice` is a list such as "d8,d8", or nothing. Each rule goes to the games that know it."""
    chosen = _parse_rules(rules, games)
    other_dice = parse_dice(dice) if dice.strip().lower() not in ("", "standard") else None
    return tuple(with_dice(_with_rules(game, chosen), other_dice) for game in games)


def with_dice(game: Game, dice: Dice | None) -> Game:
    """None stands for the standard dice."""
    standard = game.standard_dice
    if dice and len(dice) != len(standard):
        message = Message(
            "setup.dice-count", game=game.title(), count=len(standard), standard=dice_text(standard)
        )
        raise PrintablesError(message, option="dice")
    game = replace(game, dice=dice or standard)
    if problem := game.dice_problem():
        message = Message("setup.unfinishable", game=game.title(), dice=dice_text(game.dice), reason=problem)
        raise PrintablesError(message, option="dice")
    return game


def parse_dice(text: str) -> Dice:
    dice: list[int] = []
    for part in filter(None, re.split(r"[\s,;+]+", text.lower())):
        found = _DIE.fullmatch(part)
        if not found or int(found[2]) not in SIDES or not 1 <= int(found[1] or 1) <= _MOST_DICE:
            known = AnyOf(f"d{sides}" for sides in SIDES)
            raise PrintablesError(Message("setup.unknown-die", text=part[:40], known=known), option="dice")
        dice += [int(found[2])] * int(found[1] or 1)
    return tuple(dice)


def rules_text(game: Game) -> str:
    """The house rules in force, as `set_up` reads them."""
    changed = {name: getattr(game, _field(name)) for name in game.house_rules}
    return ",".join(
        f"{name}={value}" if name in LARGEST else name
        for name, value in changed.items()
        if value != getattr(type(game), _field(name))
    )


def other_dice_text(game: Game) -> str:
    """The dice in force as `set_up` reads them, or nothing if they are the standard ones."""
    return "" if game.dice == game.standard_dice else dice_text(game.dice)


def _with_rules(game: Game, rules: Mapping[str, int]) -> Game:
    fields: dict[str, Any] = {
        _field(name): value for name, value in rules.items() if name in game.house_rules
    }
    return replace(game, **fields)


def _parse_rules(text: str, games: Sequence[Game]) -> dict[str, int]:
    known = sorted({name for game in games for name in game.house_rules})
    rules: dict[str, int] = {}
    for part in filter(None, re.split(r"[\s,;]+", re.sub(r"(?<!\s)\s*=\s*", "=", text.lower()))):
        name, equals, value = part.replace("_", "-").partition("=")
        if name == "standard":
            continue
        if name not in known:
            raise PrintablesError(_unknown_rule(name[:40], known), option="rules")
        if name not in LARGEST:
            if equals:
                raise PrintablesError(Message("setup.rule-takes-no-number", rule=name), option="rules")
            rules[name] = True
        elif re.fullmatch("[0-9]{1,6}", value) and 1 <= int(value) <= LARGEST[name]:
            rules[name] = int(value)
        else:
            raise PrintablesError(
                Message("setup.rule-needs-number", rule=name, most=LARGEST[name]), option="rules"
            )
    return rules


def _unknown_rule(name: str, known: list[str]) -> Message:
    if not known:
        return Message("setup.no-house-rules", rule=name)
    if close := get_close_matches(name, known, 1, 0.75):
        return Message("setup.near-rule", rule=name, suggestion=close[0])
    return Message(
        "setup.unknown-rule", rule=name, known=AnyOf(f"{r}=N" if r in LARGEST else r for r in known)
    )


def _field(rule: str) -> str:
    return rule.replace("-", "_")
