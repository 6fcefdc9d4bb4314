"""Times `trip`."""

import tempfile
from pathlib import Path

from measuring import run_command

BOOKS = {
    "two children, three hours": ("--kids", "Mia:5,Theo:8", "--hours", "3"),
    "the same, to fold": ("--kids", "Mia:5,Theo:8", "--hours", "3", "--fold"),
    "four older children, three hours": ("--kids", "Ana:8,Ben:9,Cy:10,Di:12", "--hours", "3"),
    "one child, three hours": ("--kids", "Mia:9", "--hours", "3"),
    "two children, twelve hours": ("--kids", "Mia:5,Theo:8", "--hours", "12"),
}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        options = ("--lang", "en", "--seed", "1", "-o", str(Path(folder, "trip.pdf")))
        for name, book in BOOKS.items():
            print(f"trip, {name}: {run_command('trip', *book, *options)}")


if __name__ == "__main__":
    main()
