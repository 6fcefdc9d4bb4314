"""Times `booklet` in one language and in four, for screens and for the press."""

import tempfile
from pathlib import Path

from measuring import run_command

BRAND = Path(__file__).parents[1] / "docs/examples/house.toml"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for languages in ("en", "en,es,fr,de"):
            for name, output in (("screen", ()), ("press", ("--press", "--brand", str(BRAND)))):
                options = ("--lang", languages, "--size", "a5", "--seed", "1", "-o", folder, *output)
                print(f"booklet {languages}, {name}: {run_command('booklet', *options, times=3)}")


if __name__ == "__main__":
    main()
