"""The table reader gives the same rows from any format, or says what is wrong."""

from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printables.errors import PrintablesError
from printables.files import limits
from printables.files.roster import read_roster
from printables.files.rows import UNSAVED_FORMULA
from printables.files.scoresheet import read_scoresheet
from printables.files.table import Upload, read_tables
from printables.message import Message
from tests.files.saving import every_format, text_file, with_worksheet_xml, workbook, zipped

SEEDED = settings(derandomize=True, deadline=None, max_examples=150, database=None)
SMALL_WORKBOOK = workbook(One=[["player", "game", "score"], ["Ana", "freeze", 3]]).data


def rows_of(source):
    tables = read_tables(source, lambda cell: cell in ("name", "roll"), Message("roster.too-many", limit=7))
    return [row for table in tables for row in table.rows]


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    rows = [["Monday"], [], ["name", "roll"], ["Zoë", "4,6;3"], ["", ""], ['A "B"\nC', "1"]]
    for source in every_format(rows):
        assert rows_of(source) == [(number, rows[number - 1]) for number in (1, 3, 4, 6)]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        *(
            (names, encoding)
            for names in ("Zoé", "Jörg", "María", "Íñigo Núñez", "Anaïs Maël Hélène", "Käthe Weiß Özge")
            for encoding in ("cp1252", "mac_roman", "cp850")
        ),
        ("O’Brien d’usage Œdipe", "cp1252"),
        ("Saša Miloš Søren João", "cp1252"),
        ("Łucja Michał Małgorzata", "cp1250"),
        ("Ayşe Çağla Yılmaz", "cp1254"),
        ("Дарья Олег Иван", "cp1251"),
        ("Дарья Олег Иван", "koi8_r"),
        ("Ελένη Νίκος", "cp1253"),
        ("שרה דוד נועה", "cp1255"),
        ("محمد فاطمة علي", "cp1256"),
        ("王小明 李华 张伟 刘洋 陈静", "gb2312"),
        ("さくら 田中太郎 ひなた 山本", "cp932"),
        ("김민준 이서연 박지우 최수아", "euc_kr"),
        ("王小明 李华", "utf-16-le"),
    ],
)
def test_a_short_list_of_names_shows_its_encoding(names, encoding):
    source = text_file("\r\n".join(["name", *names.split()]), encoding)
    assert [cell for _, (cell,) in rows_of(source)][1:] == names.split()


def test_a_line_added_in_another_encoding_spoils_nothing():
    assert rows_of(Upload("x", "Zoë\n".encode() + "Jörg".encode("cp1252"))) == [(1, ["Zoë"]), (2, ["Jörg"])]


@pytest.mark.parametrize("rest", ["", "\n", "\nCy\nDi\n", '\nCy\n"Di"\n'])
def test_an_open_quote_is_refused_with_its_row(rest):
    with pytest.raises(PrintablesError, match="row 2: A quotation mark"):
        rows_of(text_file(f'Ana\n"Ben{rest}'))


def test_cells_are_given_as_a_spreadsheet_shows_them():
    source = workbook(One=[[13.0, 0.1 + 0.2, date(2025, 3, 4), "=1+1", "#REF!", True]])
    assert rows_of(source) == [(1, ["13", "0.3", "2025-03-04", UNSAVED_FORMULA, "#REF!", "TRUE"])]


def test_other_programs_worksheets_are_read_whatever_size_they_declare():
    source = with_worksheet_xml(
        '<x:worksheet xmlns:x="x"><x:dimension ref="A1:XFD1048576"/><x:sheetData><x:row><x:c t="inlineStr">'
        "<x:is><x:r><x:t>A</x:t></x:r><x:r><x:t>na</x:t></x:r><x:rPh><x:t>no</x:t></x:rPh></x:is></x:c>"
        '<x:c t="str"><x:f>A9</x:f><x:v/></x:c><x:c><x:f>1+1</x:f><x:v>2</x:v></x:c></x:row>'
        '<x:row r="1048576"><x:c r="B1048576"><x:v>7</x:v></x:c></x:row></x:sheetData></x:worksheet>'
    )
    assert rows_of(source) == [(1, ["Ana", "", "2"]), (1_048_576, ["", "7"])]


REFUSED = {
    "is empty": b" \r\n",
    "neither text": bytes(range(256)),
    "PDF format": b"%PDF-1.7",
    "HTML format": b"<html><table>",
    r"\.xls": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "OpenDocument": zipped({"content.xml": b""}).data,
    "Numbers": zipped({"Index/Document.iwa": b""}).data,
    "damaged or": SMALL_WORKBOOK[:-200],
    "is damaged": with_worksheet_xml('<!DOCTYPE a [<!ENTITY b "c">]><a><row>&b;</row></a>').data,
    "16384 columns": b"name,roll" + b"," * 20_000,
    "far too long": b"x" * 200_000,
    "limit of 7": b"a\n" * (limits.MAX_ROWS + 2),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_read_is_named(cause):
    with pytest.raises(PrintablesError, match=cause):
        rows_of(Upload("list.xlsx", REFUSED[cause]))


def test_size_limits_hold_before_and_after_unzipping():
    with pytest.raises(PrintablesError, match="50 MB"):
        rows_of(Upload("x", b"a" * (50 * limits.MEGABYTE + 1)))
    with pytest.raises(PrintablesError, match="200 MB"):
        rows_of(zipped(dict.fromkeys("abcde", bytes(41 * limits.MEGABYTE))))


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(PrintablesError, match="no such file"):
        rows_of(tmp_path / "gone.csv")
    with pytest.raises(PrintablesError, match=r"folder|cannot be opened"):
        rows_of(tmp_path)


PIECES = "name,player,game,freeze,dots,round,total,roll,grid,winner,dice,Prénom,Nom,"
PIECES += 'Ana,WU Li,3,4 6,-,/,",é,ŉ,sep=,#'
TABLES = st.lists(st.lists(st.sampled_from([*PIECES.split(","), "", " "]), max_size=5), max_size=6)
DAMAGED = st.builds(
    lambda place, junk: SMALL_WORKBOOK[:place] + junk + SMALL_WORKBOOK[place + len(junk) :],
    st.integers(0, len(SMALL_WORKBOOK)),
    st.binary(min_size=1, max_size=4),
)
ANY_FILE = st.one_of(
    st.binary(),
    st.text().map(str.encode),
    TABLES.map(lambda rows: "\n".join(map(",".join, rows)).encode()),
    DAMAGED,
)


@SEEDED
@given(ANY_FILE)
def test_any_bytes_give_a_result_or_our_error(data):
    with suppress(PrintablesError):
        names = [pupil.name for pupil in read_roster(Upload("x", data)).pupils]
        assert all(names) and len(set(names)) == len(names) > 0
    with suppress(PrintablesError):
        assert all(match.turns for match in read_scoresheet(Upload("x", data), []))
