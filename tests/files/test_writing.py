"""Files are written whole or not at all."""

import errno
import os
from pathlib import Path

import pytest

from printables.errors import PrintablesError
from printables.files.writing import safe_file_name, write_all_safely, write_safely


def test_missing_folders_are_made_and_nothing_else_is_left(tmp_path):
    target = tmp_path / "a" / "b" / "pack.pdf"
    write_safely(target, b"new")
    assert [path.read_bytes() for path in target.parent.iterdir()] == [b"new"]


def test_a_new_file_has_the_usual_permissions(tmp_path):
    (tmp_path / "usual").write_bytes(b"")
    write_safely(tmp_path / "ours", b"")
    assert (tmp_path / "ours").stat().st_mode == (tmp_path / "usual").stat().st_mode


@pytest.mark.parametrize(("name", "cause"), [(".", "is a folder"), ("older/pack.pdf", "is a file")])
def test_an_impossible_target_is_explained(tmp_path, name, cause):
    (tmp_path / "older").write_bytes(b"old")
    with pytest.raises(PrintablesError, match=cause):
        write_safely(tmp_path / name, b"new")


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_a_failed_write_keeps_the_older_file(tmp_path, monkeypatch, code, cause):
    def fail(_):
        raise OSError(code, "")

    (tmp_path / "pack.pdf").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(PrintablesError, match=cause):
        write_safely(tmp_path / "pack.pdf", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_one_file_held_by_a_viewer_leaves_all_as_they_were(tmp_path, monkeypatch):
    replace = Path.replace

    def refuse_the_last(path, target):
        if target.name == "held":
            raise PermissionError(errno.EACCES, "")
        return replace(path, target)

    for name in ("older", "held"):
        (tmp_path / name).write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", refuse_the_last)
    with pytest.raises(PrintablesError, match="open in another program"):
        write_all_safely({tmp_path / name: b"new" for name in ("older", "fresh", "held")})
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"older": b"old", "held": b"old"}


@pytest.mark.parametrize(
    ("text", "name"),
    [("../Zoe\u0308: 2/B", "Zoë-2-B"), ("CON", "CON-file"), ("???", "printables"), ("é" * 200, "é" * 60)],
)
def test_a_users_text_makes_a_harmless_file_name(text, name):
    assert safe_file_name(text) == name
