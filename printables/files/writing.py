"""Writes files whole or not at all, under names that every system takes."""

import errno
import os
import re
import stat
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from printables.errors import PrintablesError
from printables.message import Message

_FALLBACK_NAME = "printables"
_MAX_NAME_BYTES = 120
_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)
_WINDOWS_SHARING_ERRORS = (32, 33)
_CAUSES = {
    errno.EACCES: "writing.not-allowed",
    errno.EPERM: "writing.not-allowed",
    errno.EROFS: "writing.not-allowed",
    errno.ENOSPC: "writing.disk-full",
    errno.EDQUOT: "writing.disk-full",
    errno.EFBIG: "writing.disk-full",
    errno.EBUSY: "writing.in-use",
    errno.EISDIR: "writing.is-folder",
    errno.EEXIST: "writing.file-in-the-way",
    errno.ENOTDIR: "writing.file-in-the-way",
    errno.ENAMETOOLONG: "writing.bad-name",
    errno.EINVAL: "writing.bad-name",
}


def write_safely(path: Path, data: bytes) -> None:
    """Makes the folders that are missing. On any failure an older file stays as it was."""
    write_all_safely({path: data})


def write_all_safely(files: Mapping[Path, bytes]) -> None:
    """Writes every file, or leaves all of them as they were."""
    staged: dict[Path, tuple[Path, Path]] = {}
    try:
        for path, data in files.items():
            with _explained(path):
                if _is_stream(path):
                    path.write_bytes(data)
                    continue
                target = Path(os.path.realpath(path))
                staged[path] = _beside(target), target
                _stage(*staged[path], data)
        _put_in_place(staged)
    finally:
        for draft, _ in staged.values():
            with suppress(OSError):
                draft.unlink()


def refuse_to_replace(source: str | os.PathLike[str], *targets: str | os.PathLike[str] | None) -> None:
    """A job never writes over the file that it reads, under whatever name."""
    for target in filter(None, targets):
        with suppress(OSError, ValueError):
            if Path(source).samefile(target):
                raise PrintablesError(Message("writing.is-input"), file=str(target), option="output")


def safe_file_name(text: str) -> str:
    """A name without a suffix, from a user's text: "Zoë's trip / 2" gives "Zoë-s-trip-2"."""
    letters = unicodedata.normalize("NFC", text)
    kept = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in letters)
    name = (
        "-".join(kept.split()).encode()[:_MAX_NAME_BYTES].decode(errors="ignore").rstrip("-")
        or _FALLBACK_NAME
    )
    return f"{name}-file" if _WINDOWS_DEVICES.fullmatch(name) else name


def _is_stream(path: Path) -> bool:
    """A device or a pipe is written into: a rename would put a file in its place."""
    return path.is_char_device() or path.is_fifo()


def _beside(target: Path) -> Path:
    return target.parent / f".printables-{os.urandom(6).hex()}.tmp"


def _stage(draft: Path, target: Path, data: bytes) -> None:
    if target.is_dir():
        raise IsADirectoryError(errno.EISDIR, "")
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "")
    target.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    # There may be no older file, and some drives have no permissions to keep.
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(target.stat().st_mode))


def _put_in_place(staged: Mapping[Path, tuple[Path, Path]]) -> None:
    """All but the last older file are set aside, so that they can come back if a later rename fails."""
    older: dict[Path, Path] = {}
    placed: list[Path] = []
    try:
        for count, (path, (draft, target)) in enumerate(staged.items(), 1):
            with _explained(path, renaming=True):
                if count < len(staged) and target.exists():
                    older[target] = target.replace(_beside(target))
                placed.append(draft.replace(target))
    except BaseException:
        for target in placed:
            target.unlink()
        for target, aside in older.items():
            aside.replace(target)
        raise
    for aside in older.values():
        aside.unlink()


@contextmanager
def _explained(path: Path, renaming: bool = False) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise PrintablesError(Message("writing.bad-name"), file=str(path), option="output") from error
    except OSError as error:
        # Windows refuses to replace a file that a viewer holds open, and calls that "access denied".
        held = getattr(error, "winerror", None) in _WINDOWS_SHARING_ERRORS
        if held or (renaming and isinstance(error, PermissionError)):
            message = Message("writing.in-use")
        elif error.errno in _CAUSES:
            message = Message(_CAUSES[error.errno])
        else:
            message = Message("writing.failed", reason=error.strerror or str(error))
        raise PrintablesError(message, file=str(path), option="output") from error
