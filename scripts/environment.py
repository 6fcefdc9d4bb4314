"""Keeps a virtual environment in the checkout, with nothing but the standard library."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def prepare(extras: str = "") -> Path:
    """Installs the checkout, once for each state of `pyproject.toml`. Gives the interpreter."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("printables needs Python 3.11 or later. Get it from python.org, then run this again.")
    stamp = FOLDER / f"installed-{extras or 'plain'}"
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return PYTHON
    print("Installing into .venv. This happens only once, and takes a minute or two.", file=sys.stderr)
    try:
        _create()
        target = f".[{extras}]" if extras else "."
        install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", target]
        subprocess.run(install, cwd=ROOT, stdout=sys.stderr, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(
            f"The set-up failed: {error}\nIt needs a folder that it may write to, and the network. "
            "On Debian or Ubuntu it also needs: sudo apt install python3-venv"
        )
    stamp.write_text(wanted, encoding="ascii")
    return PYTHON


def _create() -> None:
    has_pip = (
        PYTHON.exists() and not subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode
    )
    if not has_pip:
        venv.create(FOLDER, with_pip=True, symlinks=os.name != "nt")
