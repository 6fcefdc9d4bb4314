"""Puts a brand's fonts on disk for as long as a book is being made, since fonts are loaded from files."""

import hashlib
import secrets
import shutil
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from printables.art.shapes import Face
from printables.booklet.brand.contents import Brand

# Loaded fonts are remembered by path. With one folder for the process and files named by their content,
# a font that comes again is not loaded again.
_FOLDER_NAME = f"printables-{secrets.token_hex(8)}"
_COUNTING = threading.Lock()
_in_use: list[Path] = []


@contextmanager
def font_files(brand: Brand) -> Iterator[Mapping[Face, Path]]:
    with ExitStack() as files:
        yield {face: files.enter_context(on_disk(font.data)) for face, font in brand.fonts.items()}


@contextmanager
def on_disk(font: bytes) -> Iterator[Path]:
    """Jobs may overlap, so the last one to finish clears up."""
    path = Path(tempfile.gettempdir(), _FOLDER_NAME, f"brand-{hashlib.sha256(font).hexdigest()[:16]}.ttf")
    try:
        with _COUNTING:
            _in_use.append(path)
            path.parent.mkdir(mode=0o700, exist_ok=True)
            if not path.exists():
                path.write_bytes(font)
        yield path
    finally:
        with _COUNTING:
            _in_use.remove(path)
            if not _in_use:
                shutil.rmtree(path.parent, ignore_errors=True)
