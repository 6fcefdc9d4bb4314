"""Puts a brand's fonts on disk for as long as a book is being made, since fonts are loaded from files."""

import hashlib
import secrets
import shutil
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from printables.art.shapes import Face
from printables.booklet.brand import Brand

# Loaded fonts are remembered by path. With one folder for the process and files named by their content,
# a font that comes again is not loaded again.
_FOLDER_NAME = f"printables-{secrets.token_hex(8)}"
_ONE_BRAND_AT_A_TIME = threading.Lock()


@contextmanager
def font_files(brand: Brand) -> Iterator[Mapping[Face, Path]]:
    if not brand.fonts:
        yield {}
        return
    folder = Path(tempfile.gettempdir(), _FOLDER_NAME)
    with _ONE_BRAND_AT_A_TIME:
        folder.mkdir(mode=0o700, exist_ok=True)
        try:
            paths = {}
            for face, font in brand.fonts.items():
                paths[face] = folder / f"brand-{hashlib.sha256(font.data).hexdigest()[:16]}.ttf"
                paths[face].write_bytes(font.data)
            yield paths
        finally:
            shutil.rmtree(folder, ignore_errors=True)
