"""A live match as lines of text."""

import shutil
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import zip_longest

import click

from printables.checking.written_moves import move_text
from printables.engine.dice import dice_text
from printables.engine.dot_grid import FULL_SQUARE
from printables.engine.position import GRID_SIZE, Move
from printables.files.vocabulary import first_spelling
from printables.i18n import Words
from printables.jobs.score import Ask, Cell, LiveMatch, Standing
from printables.jobs.score.keeping import KeptMatch
from printables.jobs.score.telling import outcome
from printables.jobs.score.typed import WORDS
from printables.message import AnyOf, Message, Value

_MOST_MOVES = 30
_GAP = "     "


def welcome(kept: KeptMatch) -> Iterator[str]:
    words, match = kept.words, kept.match
    yield click.style(words(match.game.title()), bold=True)
    yield words(match.game.aim())
    if kept.resumed:
        yield words("score.resumed", file=str(kept.path), count=len(match.played))
    else:
        yield words("score.saving", file=str(kept.path))
    yield _with_words("score.welcome", words)
    if match.game.grid_numbers and not match.played and match.ask is not Ask.GRID:
        yield _with_words("score.help-grid", words, count=GRID_SIZE)


def farewell(kept: KeptMatch) -> Iterator[str]:
    if kept.match.in_a_turn:
        yield kept.words("score.half-a-turn", player=kept.match.player)
    if kept.original:
        yield kept.words("score.original", file=str(kept.original))
    yield kept.words("score.saved-over" if kept.match.ask is Ask.OVER else "score.saved", file=str(kept.path))


def position(match: LiveMatch, words: Words) -> Iterator[str]:
    standings = match.standings
    yield ""
    if any(len(standing.cells) > standing.columns for standing in standings):
        yield from _side_by_side([_grid(standing) for standing in standings])
    else:
        names = max(_width(standing.name) for standing in standings)
        for name, total, wins, note, _, _ in standings:
            won = "" if wins is None else words("score.wins", count=wins)
            remarks = filter(None, (won, words(note) if note else ""))
            yield "   ".join((f"  {_padded(name, names)} {total:>4}", *remarks))
    yield ""


def question(match: LiveMatch, words: Words) -> Iterator[str]:
    if match.ask is Ask.OVER:
        yield click.style(words(outcome(match)), fg="green", bold=True)
        yield _with_words("score.ask-over", words)
        return
    if match.starters and match.underway.starter is None:
        others = AnyOf(match.players[seat] for seat in match.starters[1:])
        yield words("score.ask-starter", others=others)
    key, values = _asking(match, words)
    yield click.style(_with_words(key, words, player=match.player, **values), bold=True)
    if match.ask is Ask.MOVE:
        # The simplest moves come last. Any other that is legal may be typed too.
        offered = [_unbroken(f"[{_typed(match, move, words)}]") for move in match.moves[-_MOST_MOVES:]]
        more = ["…"] * (len(match.moves) > _MOST_MOVES)
        yield _wrapped(" ".join(more + offered), "  ", "  ")


def help_lines(match: LiveMatch, words: Words) -> Iterator[str]:
    game = match.game
    faces = _unbroken(" ".join(map(str, game.shown((4, 3, 5, 2, 6, 1)[: len(game.dice)]).faces)))
    applies = {
        "score.help-throw": True,
        "score.help-again": game.may_stop,
        "score.help-move": game.may_pass,
        "score.help-working": game.may_pass and game.arithmetic,
        "score.help-call": game.call_numbers,
        "score.help-stick": game.move_without_throw,
        "score.help-piece": game.face_words,
        "score.help-grid": game.grid_numbers,
        "score.help-commands": True,
    }
    for key in filter(applies.get, applies):
        yield _wrapped(_with_words(key, words, faces=faces, count=GRID_SIZE), "- ", "  ")
    yield ""


def rules(match: LiveMatch, words: Words) -> Iterator[str]:
    for number, step in enumerate(match.game.steps(), 1):
        yield _wrapped(words(step), f"{number}. ", "   ")
    yield from position(match, words)


def _asking(match: LiveMatch, words: Words) -> tuple[str, dict[str, Value]]:
    game, dice = match.game, dice_text(match.dice).replace(",", " ")
    if match.ask is Ask.GRID:
        return "score.ask-grid", {"count": GRID_SIZE, "last": game.grid_numbers[-1]}
    if match.ask is Ask.CALL:
        return "score.ask-call", {"last": game.call_numbers[-1], "call": match.advice[0]}
    if match.ask is Ask.MADE:
        return "score.ask-made", {"call": match.underway.call[0]}
    if match.ask is Ask.MOVE:
        return "score.ask-move", {"move": _typed(match, match.advice, words)}
    if match.ask is Ask.AGAIN:
        return "score.ask-again", {"dice": dice, "score": match.at_stake or 0}
    if match.underway.faces:
        return "score.ask-rest", {"faces": match.underway.faces, "count": len(match.dice)}
    if match.underway.throws:
        return "score.ask-on", {"dice": dice, "score": match.at_stake or 0}
    return "score.ask-throw-or-stick" if match.moves else "score.ask-throw", {"dice": dice}


def _typed(match: LiveMatch, move: Move, words: Words) -> str:
    """As the player would type it."""
    first, *rest = move_text(match.game, move).split() or [words("rules.move-pass")]
    return " ".join((words(f"rules.word-{first}") if first in match.game.move_words else first, *rest))


def _with_words(key: str, words: Words, **values: Value) -> str:
    """These sentences may quote the words that can be typed."""
    typed: dict[str, Value] = {word: first_spelling(entry, words) for word, entry in WORDS.items()}
    typed |= {word: Message(f"rules.word-{word}") for word in ("stick", "hat", "wild")}
    return words(Message(key, **typed, **values, nothing=Message("rules.move-pass")))


def _grid(standing: Standing) -> list[str]:
    cells, columns = [_cell(cell) for cell in standing.cells], standing.columns
    rows = (" ".join(cells[start : start + columns]) for start in range(0, len(cells), columns))
    return [f"{standing.name} ({standing.total})", *rows]


def _cell(cell: Cell) -> str:
    if cell.dots is not None:
        return f"{cell.number}[{'o' * cell.dots:.<{FULL_SQUARE}}]"
    return f"{'X' if cell.crossed else cell.number:>3}"


def _side_by_side(blocks: Sequence[list[str]]) -> Iterator[str]:
    width = max(_width(line) for block in blocks for line in block)
    across = max(1, _columns() // (width + len(_GAP)))
    for start in range(0, len(blocks), across):
        for lines in zip_longest(*blocks[start : start + across], fillvalue=""):
            yield f"  {_GAP.join(_padded(line, width) for line in lines)}".rstrip()


def _wrapped(text: str, first: str, later: str) -> str:
    return textwrap.fill(text, _columns(), initial_indent=first, subsequent_indent=later).replace("\xa0", " ")


def _unbroken(text: str) -> str:
    return text.replace(" ", "\xa0")


def _columns() -> int:
    return max(shutil.get_terminal_size().columns - 1, 20)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _width(text: str) -> int:
    """In a terminal's columns."""
    letters = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in letters)
