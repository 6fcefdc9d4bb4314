"""Opens a live match: a new one, or the one that a scoresheet holds."""

import secrets
from collections.abc import Iterator, Sequence
from itertools import islice, product

from printables.checking.entries import read_entries
from printables.checking.findings import Slip
from printables.checking.judging import judge
from printables.checking.records import MatchRecord
from printables.checking.replay import check_match
from printables.checking.seating import name_key
from printables.checking.written_moves import read_move
from printables.engine.at_hand import set_up_at_hand
from printables.engine.game import Game
from printables.engine.position import Turn
from printables.errors import PrintablesError
from printables.files.game_names import find_game_named
from printables.files.scoresheet import read_scoresheet
from printables.files.scoresheet.cells import NOTHING
from printables.files.scoresheet.terms import Terms
from printables.files.table import Source, source_name
from printables.files.typed_names import read_name
from printables.i18n import Words
from printables.jobs.options import DEFAULT_LEVEL, LEVELS, MAX_SEED, one_of, whole_number
from printables.jobs.score.match import LiveMatch
from printables.jobs.score.state import Ask
from printables.message import Message


def new_match(
    game: Game | str,
    players: str | Sequence[str],
    *,
    dice: str | None = None,
    rules: str | None = None,
    level: str | None = None,
    seed: int | None = None,
    own_grids: bool = False,
) -> LiveMatch:
    """`players` are in seat order, as a list or as "Ana,Ben". `own_grids` are asked for, and not dealt."""
    game = game_in_force(game, dice, rules)
    names = read_players(game, players)
    match = LiveMatch(game, names, (None,) * len(names), _seed(seed), _level(level))
    while match.ask is Ask.GRID and not own_grids:
        match = match.set_grid()
    return match


def resume_match(
    source: Source,
    game: Game | None = None,
    players: Sequence[str] = (),
    *,
    level: str | None = None,
    seed: int | None = None,
    languages: Sequence[Words] = (),
) -> LiveMatch:
    """Refuses a scoresheet of which anything would be lost on writing it again.

    `game` stands where the sheet names none, and `players` may add seats that it has not reached.
    """
    try:
        record = _only_match(source, game, languages)
        names = _seats(record, players)
        grids = {row.player: row.grid for row in record.turns if row.grid}
        seated = tuple(map(grids.get, names))
        match = LiveMatch(record.game, names, seated, _seed(seed), _level(level), record.label)
        return _replayed(match, record)
    except PrintablesError as error:
        if error.file or error.option:
            raise
        raise PrintablesError(error.message, file=source_name(source), row=error.row) from None


def game_in_force(game: Game | str, dice: str | None, rules: str | None) -> Game:
    game = game if isinstance(game, Game) else find_game_named(game, ())
    return set_up_at_hand([game], dice or "", rules or "")[0] if dice or rules else game


def read_players(game: Game, players: str | Sequence[str]) -> tuple[str, ...]:
    try:
        given = players.replace(";", ",").split(",") if isinstance(players, str) else players
        names = tuple(filter(None, map(read_name, given)))
    except PrintablesError as error:
        raise PrintablesError(error.message, option="players") from None
    if problem := next(_problems_with(game, names), None):
        raise PrintablesError(problem, option="players")
    return names


def _seed(seed: int | None) -> int:
    return secrets.randbelow(MAX_SEED) if seed is None else whole_number("seed", seed, 0, MAX_SEED)


def _level(level: str | None) -> str:
    return one_of("level", level or DEFAULT_LEVEL, LEVELS)


def _problems_with(game: Game, names: Sequence[str]) -> Iterator[Message]:
    least, most = game.players[0], game.players[-1]
    if len(names) not in game.players:
        key = "score.players-exactly" if least == most else "score.players-between"
        yield Message(key, game=game.title(), least=least, most=most, found=len(names))
    keys = [name_key(name).replace("’", "'") for name in names]
    # Two of them on one row, as player and winner, would be read as a header.
    headings = list(filter(Terms(()).column, names))
    for name, key in zip(names, keys, strict=True):
        if keys.count(key) > 1:
            yield Message("score.same-name", name=name)
        if ";" in name or name in NOTHING or name in headings[1:]:
            yield Message("score.unusable-name", name=name)


def _only_match(source: Source, game: Game | None, languages: Sequence[Words]) -> MatchRecord:
    notes: list[Message] = []
    record, *others = islice(read_scoresheet(source, notes, game, languages, keep_unplayed=True), 2)
    if others:
        raise PrintablesError(Message("score.several-matches"))
    if notes:
        raise PrintablesError(Message("score.more-than-turns"))
    return record


def _seats(record: MatchRecord, players: Sequence[str]) -> tuple[str, ...]:
    written = tuple(dict.fromkeys(row.player for row in record.turns))
    keys, wanted = list(map(name_key, written)), list(map(name_key, players))
    if wanted[: len(keys)] == keys and len(record.turns) == len(keys):
        return (*written, *players[len(written) :])
    if players and sorted(wanted) != sorted(keys):
        raise PrintablesError(Message("score.other-players", players=written))
    return read_players(record.game, written)


def _replayed(match: LiveMatch, record: MatchRecord) -> LiveMatch:
    rows = list(record.turns)
    while rows and rows[-1][2:] == (None, "", None, None, rows[-1].grid, ()):
        rows.pop()
    for row in record.turns[len(rows) :]:
        if row.grid:
            match = match.set_grid(row.grid, match.players.index(row.player))
    if not rows:
        return match
    record = record._replace(turns=rows, seated=match.players)
    if findings := check_match(record).findings:
        raise PrintablesError(Message("score.faulty", fault=findings[0].message), row=findings[0].row)
    for row, turn, _ in read_entries(record):
        seat = match.players.index(row.player)
        turns = list(_whole_turns(match, seat, turn))
        # Where it agrees with the total, an empty move means that nothing was chosen.
        turns = [turn for turn in turns if not turn.move] or turns
        if len(turns) != 1:
            raise PrintablesError(Message("score.too-little"), row=row.row)
        shows_working = match.game.has_moves and read_move(match.game, row.move, None).shows_working
        match = match.with_turn(seat, turns[0], row.move if shows_working else "")
    return match


def _whole_turns(match: LiveMatch, seat: int, turn: Turn) -> Iterator[Turn]:
    """Each turn that a row can stand for: a move or a score that was left out may follow from the total."""
    game, position = match.game, match.position
    if turn.throws is None or seat not in position.due or (game.grid_numbers and not match.grids[seat]):
        return
    legal = game.moves(position, seat, turn.throws)
    moves = legal if turn.move is None else [turn.move] * (sorted(turn.move) in map(sorted, legal))
    scores = game.scores(turn.throws, turn.move) if game.has_score and turn.score is None else [turn.score]
    for move, score in product(moves, scores):
        whole = turn._replace(move=move, score=score)
        if not isinstance(judge(game, position, seat, whole, 0), Slip):
            yield whole._replace(total=None)
