"""Times `make` and `--help`."""

import tempfile
from pathlib import Path

from measuring import run_command

from printables.games import all_games


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        options = ("--lang", "en", "--seed", "1", "-o", str(Path(folder, "games.pdf")))
        print(f"--help: {run_command('--help')}")
        print(f"make all: {run_command('make', 'all', *options)}")
        runs = sorted((run_command("make", game.id, *options, times=3), game.id) for game in all_games())
        for name, (run, game) in (("quickest", runs[0]), ("slowest", runs[-1])):
            print(f"make one game, the {name} ({game}): {run}")


if __name__ == "__main__":
    main()
