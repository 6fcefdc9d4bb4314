"""Matches played at random by the engine, written down as a scoresheet's rows."""

from random import Random

from printables.checking.records import MatchRecord, TurnRecord
from printables.checking.written_moves import move_text
from printables.engine.position import Turn
from printables.engine.setup import set_up
from printables.games import all_games, find_game

NAMES = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo")
_RULE_SAMPLES = {"target": "target=7", "rounds": "rounds=2"}
_OTHER_DICE = {
    "bingo-20": "4d8",
    "butterfly": "d8",
    "three-in-a-row": "d12",
    "dots": "d8",
    "cross-the-river": "d4",
    "higher-and-higher": "3d10",
    "freeze": "d4,d6,d6,d8,d10",
    "shut-the-box": "d8,d10",
    "its-close": "d12",
    "race-to-100": "6d4",
    "six-hearts": "2d6",
    "round-the-clock": "2d12",
    "countdown": "2d20",
    "dots-extreme": "d4",
    "finders-keepers": "d10",
    "how-tall-am-i": "d8",
}


def variants():
    """Every game: as it stands, under each of its house rules, and with other dice."""
    for game in all_games():
        yield game.id, game
        for rule in game.house_rules:
            yield f"{game.id}:{rule}", set_up([game], rules=_RULE_SAMPLES.get(rule, rule))[0]
    for name, dice in _OTHER_DICE.items():
        yield f"{name}:{dice}", set_up([find_game(name)], dice)[0]


def play(game, seed):
    """A finished match and its winners, with whims in it: passes, poor moves, rounds begun by anyone."""
    rng = Random(seed)
    players = rng.choice(game.players)
    grids = [_grid(game, rng) for _ in range(players)] if game.grid_numbers else [None] * players
    position = game.start(players, grids)
    rows, unsettled = [], []
    while position.due:
        seat = rng.choice(position.due)
        turn = _turn(game, position, seat, rng)
        marked = game.marks(position, seat, turn)[-1]
        position = game.play_on(marked, seat)[0]
        grid, grids[seat] = grids[seat], None
        move = move_text(game, turn.move)
        rows.append(
            TurnRecord(
                len(rows) + 2, NAMES[seat], turn.throws or None, move, turn.score, marked.totals[seat], grid
            )
        )
        unsettled.append((len(rows) - 1, seat))
        if game.total_waits and position.round != marked.round:
            for index, waiting in unsettled:
                rows[index] = rows[index]._replace(total=position.totals[waiting])
            unsettled.clear()
    winners = tuple(NAMES[seat] for seat in sorted(position.winners))
    rows[-1] = rows[-1]._replace(winners=winners)
    return MatchRecord(game, rows), winners


def without(record, *columns):
    empty = {column: TurnRecord._field_defaults[column] for column in columns}
    return record._replace(turns=[turn._replace(**empty) for turn in record.turns])


def changed(record, index, **cells):
    turns = list(record.turns)
    turns[index] = turns[index]._replace(**cells)
    return record._replace(turns=turns)


def _grid(game, rng):
    easy = game.makeable()[:18]
    return tuple(rng.sample(easy, 9))


def _turn(game, position, seat, rng):
    if game.move_without_throw and rng.random() < 0.04:
        return Turn((), game.move_without_throw)
    throws, dice = (), game.dice
    while dice and not (throws and game.may_stop and rng.random() < 0.35):
        throws += (tuple(rng.randint(1, sides) for sides in dice),)
        dice = game.again(dice, throws[-1], len(throws))
    whim = game.call_numbers or rng.random() < 0.15
    move = rng.choice(game.moves(position, seat, throws)) if whim else game.choose(position, seat, throws)
    return Turn(throws, move, rng.choice(game.scores(throws, move)) if game.has_score else None)
