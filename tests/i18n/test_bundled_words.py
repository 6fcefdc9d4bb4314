"""Our own PO files agree with each other, with the fonts and with the source code."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

import printables
from printables.art.fonts import BUNDLED, load_font
from printables.assets import TEMPLATES
from printables.i18n.catalogue import LANGUAGES, bundled_entries
from printables.i18n.faults import entry_faults

ENGLISH = bundled_entries("en")
KEY = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)+")
SAYS = ("Message", "words", "say")


@cache
def source_nodes() -> list[ast.AST]:
    files = Path(printables.__file__).parent.rglob("*.py")
    return [node for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))]


def literal_calls() -> list[tuple[str, ast.Call]]:
    calls = (node for node in source_nodes() if isinstance(node, ast.Call) and node.args)
    return [
        (call.args[0].value, call)
        for call in calls
        if getattr(call.func, "id", getattr(call.func, "attr", "")) in SAYS
        and isinstance(call.args[0], ast.Constant)
        and KEY.fullmatch(str(call.args[0].value))
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_entry_with_the_english_placeholders_and_numbers(language):
    entries = bundled_entries(language)
    assert entries.keys() == ENGLISH.keys()
    faults = {key: list(entry_faults(entry, ENGLISH[key], plurals=2)) for key, entry in entries.items()}
    assert {key: found for key, found in faults.items() if found} == {}


def test_english_says_its_own_source_and_every_entry_has_a_note():
    assert [key for key, entry in ENGLISH.items() if entry.forms != entry.source or not entry.note] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("face", BUNDLED)
def test_every_letter_is_in_a_bundled_font(language, face):
    letters = {letter for entry in bundled_entries(language).values() for letter in "".join(entry.forms)}
    drawn = {chr(code) for font in BUNDLED[face] for code in load_font(font).face.charToGlyph}
    assert letters - drawn - {"\n"} == set()


def test_every_key_that_the_code_says_exists():
    assert {key for key, _ in literal_calls()} - ENGLISH.keys() == set()


def test_the_code_gives_every_placeholder_its_value():
    lacking = {}
    for key, call in literal_calls():
        given = {keyword.arg for keyword in call.keywords}
        if key in ENGLISH and None not in given:
            lacking[key] = set(re.findall(r"\{(\w+)\}", "".join(ENGLISH[key].source))) - given or lacking.get(
                key
            )
    assert {key: names for key, names in lacking.items() if names} == {}


def test_no_key_is_unused():
    """A key counts as used if the code or a template holds it, or holds the pieces that it is built from."""
    texts = {
        node.value
        for node in source_nodes()
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    for template in TEMPLATES.rglob("*.html"):
        texts |= {found[0] for found in KEY.finditer(template.read_text(encoding="utf-8"))}
    shapes = {
        "".join(
            re.escape(part.value) if isinstance(part, ast.Constant) else "([a-z0-9-]+)"
            for part in node.values
        )
        for node in source_nodes()
        if isinstance(node, ast.JoinedStr)
    }

    def is_built(key: str, shape: str) -> bool:
        found = re.fullmatch(shape, key)
        # A shape with no fixed word, as "{game}.{name}", could stand for any key: its pieces must be named.
        has_word = re.search("[a-z]{2}", shape.replace("([a-z0-9-]+)", ""))
        return bool(found and (has_word or set(found.groups()) <= texts))

    keyed = [shape for shape in shapes if "\\." in shape]
    assert [key for key in ENGLISH.keys() - texts if not any(is_built(key, shape) for shape in keyed)] == []
