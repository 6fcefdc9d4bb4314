"""A fifth language with no code: `translate new`, `translate check`, and printing with the result."""

import io
from pathlib import Path

import pytest
from babel.messages.pofile import read_po, write_po
from pypdf import PdfReader

from printables import PrintablesError, check_translation, draft_booklets, draft_games, new_translation
from printables.cli import main
from printables.games import find_game
from printables.i18n.catalogue import bundled_entries

BUTTERFLY = find_game("butterfly")


def read(path):
    with path.open("rb") as file:
        return read_po(file)


def polish(folder, changes=None, translate=lambda english: english):
    """A full file. A change is an entry's new text, or a function that edits the entry."""
    path = new_translation("pl", output=folder)
    catalog = read(path)
    for message in list(catalog)[1:]:
        english = message.id
        forms = (english[0], english[1], english[1]) if message.pluralizable else None
        message.string = tuple(map(translate, forms)) if forms else translate(english)
        change = (changes or {}).get(message.context, message.string)
        if callable(change):
            change(message)
        else:
            message.string = change
    with path.open("wb") as file:
        write_po(file, catalog)
    return path


def test_a_new_file_has_every_entry_with_a_note_and_the_languages_plurals(tmp_path):
    catalog = read(new_translation("PL", output=tmp_path))
    messages = list(catalog)[1:]
    assert (catalog.locale_identifier, catalog.num_plurals) == ("pl", 3)
    assert {message.context for message in messages} == bundled_entries("en").keys()
    assert all(message.auto_comments and not any(message.string) for message in messages)


def test_a_new_file_never_replaces_work(tmp_path):
    (tmp_path / "pl.po").write_text("work", encoding="utf-8")
    assert main(["translate", "new", "pl", "-o", str(tmp_path / "pl.po")]) == 2
    assert (tmp_path / "pl.po").read_text(encoding="utf-8") == "work"


def test_an_empty_file_fails_the_check(tmp_path, capsys):
    assert main(["translate", "check", str(new_translation("pl", output=tmp_path)), "--lang", "en"]) == 1
    assert "butterfly.title: It has no translation yet." in capsys.readouterr().out


def test_our_own_language_comes_filled_in_and_passes(tmp_path):
    assert main(["translate", "check", str(new_translation("fr", output=tmp_path))]) == 0


def test_each_fault_names_its_entry_and_no_other(tmp_path):
    changes = {
        "language.name": "",
        "language.times": lambda message: message.flags.add("fuzzy"),
        "language.or": "{first} lub {last} {first.real}",
        "language.and": "{first} i",
        "language.stand-ins": ("{code}", "{count} {code}", ""),
        "language.divide": lambda message: setattr(message, "id", "an older sign"),
        "bingo-20.title": "Bingo 30",
        "booklet.logo": "Logo \U0010fffd",
        BUTTERFLY.tip().key: "Bardzo długa rada. " * 150,
        "booklet.owner": "Ta książka należy do " * 30,
    }
    found = {fault.key: fault.problem.key for fault in check_translation(polish(tmp_path, changes))}
    assert found == {
        "language.name": "translate.missing",
        "language.times": "translate.fuzzy",
        "language.or": "translate.unknown-placeholder",
        "language.and": "translate.lost-placeholder",
        "language.stand-ins": "translate.plural-forms",
        "language.divide": "translate.stale",
        "bingo-20.title": "translate.numbers",
        "booklet.logo": "fonts.missing-letter",
        BUTTERFLY.tip().key: "translate.too-long-card",
        "booklet.owner": "translate.too-long-book",
    }


def test_text_a_third_longer_than_english_fits_everywhere(tmp_path):
    def longer(english):
        extra = len(english) // 3
        return english + (" długa" * extra)[:extra].rstrip()

    assert check_translation(polish(tmp_path, translate=longer)) == ()


@pytest.mark.usefixtures("pango")
def test_the_entries_marked_booklet_come_first_and_are_enough_for_one(tmp_path):
    notes = {message.context: message.auto_comments[0] for message in list(read(polish(tmp_path / "a")))[1:]}
    others = [key for key, note in notes.items() if not note.startswith("[booklet]")]
    assert list(notes)[-len(others) :] == others
    assert len(others) > len(notes) / 2
    path = polish(tmp_path / "b", dict.fromkeys(others, lambda message: message.flags.add("fuzzy")))
    assert main(["translate", "check", str(path), "--booklet"]) == 0
    brand = Path(__file__).parents[2] / "docs/examples/house.toml"
    assert draft_booklets(("butterfly", "freeze"), lang="pl", locales=path.parent, size="letter", brand=brand)


def test_a_gap_is_a_warning_on_a_card(tmp_path):
    polish(tmp_path, {"butterfly.title": "Motyl", BUTTERFLY.tip().key: ""})
    draft = draft_games("butterfly", lang="pl", locales=tmp_path)
    assert "Motyl" in PdfReader(io.BytesIO(draft.document.pdf)).pages[0].extract_text()
    assert any("One text has no usable translation" in warning for warning in draft.warnings)


@pytest.mark.usefixtures("pango")
def test_a_book_is_refused_for_a_gap_only_if_it_would_print_it(tmp_path):
    polish(tmp_path, {"freeze.title": "", "language.unknown": ""})
    (draft,) = draft_booklets("butterfly", lang="pl", locales=tmp_path)
    assert PdfReader(io.BytesIO(draft.document.pdf)).root_object["/Lang"] == "pl"
    with pytest.raises(PrintablesError, match=r"freeze\.title"):
        draft_booklets("freeze", lang="pl", locales=tmp_path)
