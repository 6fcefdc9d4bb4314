"""The report counts each pupil's slips, and hands every one back to the right child."""

import io
from pathlib import Path

import pytest
from pypdf import PdfReader

from printables import check, draft_report
from printables.cli import main
from printables.files.table import Upload

MONDAY = """game,player,roll,move,score,total
finders-keepers,Ana,4 6 3,,13,13
,Ben,5 2,,7,7
,Ana,2 2,,4,18
countdown,ana,3 4,7,,93
,Олена,3 4,,,100
"""


def report(text, lang="en", **options):
    document = draft_report(check(Upload("monday.csv", text.encode()), lang=lang), **options).document
    pages = PdfReader(io.BytesIO(document.pdf)).pages
    return document, [" ".join(page.extract_text().split()) for page in pages]


def test_the_teacher_sees_each_pupils_turns_slips_and_missed_moves():
    _, (teacher, _) = report(MONDAY)
    assert "Ana 3 1 Ben 1 Олена 1 1 Everyone 5 1 1" in teacher
    assert "running total" in teacher
    assert "row 4 Ana: You had 13" in teacher


def test_every_child_gets_a_slip_that_counts_their_own_turns():
    document, (_, slips) = report(MONDAY)
    assert [item.player for item in document.items if item.kind == "slip"] == ["Ana", "Ben", "Олена"]
    ana, others = slips.split("Ben")
    assert "your turn 2" in ana
    assert "13 + 4 = 17" in ana
    assert "Well done" in others
    assert "A tip" in others


@pytest.mark.parametrize(("lang", "paper"), [("de", "letter"), ("fr", "a4"), ("es", "a4")])
def test_many_pupils_long_names_and_many_slips_run_on(lang, paper):
    tables = "".join(f"freeze,{n},Kid {n},,5,\n,,Pal {n},,5,\n" for n in range(25))
    slips = f"finders-keepers,x,{'W' * 200},1,777,\n,,Ben,1,0,\n" * 30
    document, pages = report(f"game,match,player,roll,score,total\n{tables}{slips}", lang, paper=paper)
    handed = [item for item in document.items if item.kind == "slip"]
    assert len({item.player for item in handed}) == 52
    findings = check(Upload("x", f"game,match,player,roll,score,total\n{slips}".encode())).matches[0].findings
    on_slips = " ".join(pages[handed[0].page - 1 :])
    assert on_slips.count("777") == sum("777" in finding.message for finding in findings) > 0


def test_the_command_writes_the_report_and_never_over_a_scoresheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("monday.txt").write_text(MONDAY, encoding="utf-8")
    assert main(["check", "monday.txt", "--report", "r.pdf", "--paper", "letter", "--ink", "bw"]) == 1
    assert round(PdfReader("r.pdf").pages[0].mediabox.width) == 612
    assert main(["check", "monday.txt", "--report", "./monday.txt"]) == 2
    assert Path("monday.txt").read_text(encoding="utf-8") == MONDAY
