"""Times `check` on a class's file, and on large files beside csv.DictReader."""

import csv
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from random import Random

from measuring import run_command

from printables.checking.records import MatchRecord, TurnRecord
from printables.checking.written_moves import move_text
from printables.engine.game import Game
from printables.files.scoresheet import played_scoresheet
from printables.games import all_games
from printables.i18n import Words
from printables.odds.simulation import play_match, supply

NAMES = ("Ana", "Ben")
LARGE = 50_000


def match(game: Game, rng: Random, label: int) -> MatchRecord:
    numbers = supply(game, "medium", rng)
    dealt = [next(numbers) for _ in NAMES]
    turns: list[TurnRecord] = []
    for seat, turn, total, _ in play_match(game, len(NAMES), rng, dealt):
        grid = dealt[seat] if game.grid_numbers and len(turns) < len(NAMES) else None
        move = move_text(game, turn.move or ())
        turns.append(
            TurnRecord(
                0, NAMES[seat], turn.throws, move, turn.score, None if game.total_waits else total, grid
            )
        )
    return MatchRecord(game, turns, str(label))


def write_mixed_games(path: Path, rows: int) -> int:
    rng, matches, written = Random(1), [], 0
    for game in cycle(all_games()):
        matches.append(match(game, rng, len(matches)))
        written += len(matches[-1].turns)
        if written >= rows:
            break
    path.write_bytes(played_scoresheet(matches, Words("en")))
    return written


def dict_reader_seconds(path: Path) -> float:
    start = time.perf_counter()
    with path.open(encoding="utf-8", newline="") as stream:
        for _ in csv.DictReader(stream):
            pass
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(sys.argv[1]) if sys.argv[1:] else Path(folder, "mixed.csv")
        for wanted in (500, LARGE, 10 * LARGE):
            rows = write_mixed_games(path, wanted)
            run = run_command("check", str(path), "--json", times=3)
            reading = min(dict_reader_seconds(path) for _ in range(3))
            print(
                f"check, {rows:,} rows: {run}, {rows / run.seconds:,.0f} rows a second, "
                f"{run.seconds / reading:.1f} times csv.DictReader"
            )


if __name__ == "__main__":
    main()
