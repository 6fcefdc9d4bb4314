"""A class list gives the right names, and nothing else."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printables.errors import PrintablesError
from printables.files.roster import read_roster
from printables.i18n import LANGUAGES, Words
from tests.files.saving import every_format, text_file, workbook

SCHOOL = "Vorname;Name;Klasse\nJan;Roth;02a\nJan;Berg;02b\nMia;Fuchs;02b"
LAYOUTS = {
    "Ada\n\n  Zoe\u0308 \nMary Jane\nBo\nCy": "Ada|Zoë|Mary Jane|Bo|Cy",
    "Class 2B\n1. Ada\n2) Bo\n- Cy\nMrs Hill\n3 pupils": "Ada|Bo|Cy",
    "Ada, Bo, Cy": "Ada|Bo|Cy",
    "Mesa, Lucía\nRoy, Nia\nRossi, Nino": "Lucía|Nia|Nino",
    "Ada Obi\nJosé Luis Gil\nLea von Arx\nTrần Lan": "Ada|José Luis|Lea|Trần Lan",
    "Lee, Ada\nde la Cruz Gil, María José\nHerr, Jan": "Ada|María José|Jan",
    "Student\nLee, Ada\nRay,Bo": "Ada|Bo",
    "Élève\nLE BRIS Yann\nde LA TOUR Jean-Paul\nLI Wei\nROY LÉA": "Yann|Jean-Paul|Wei|ROY LÉA",
    "Alumno/a,Unidad\nGil Sanz Ana,1A\nRuiz Eva,1A": "Gil Sanz Ana|Ruiz Eva",
    'Student,ID\n,\n   Points Possible,\n"Lee, Ada",1\n"Student, Test",9': "Ada",
    "Apellidos,Nombre,Correo\nFecha,,\nPuntos,,\nMedia de la clase,,\nGil,Ana,a@b": "Ana",
    "Last Name,First Name\nLee,Ada\nStudent,Test\nTotal,1\nLast Name,First Name\nRay,Bo": "Ada|Bo",
    "role,status,enabledUser,givenName,preferredGivenName\nstudent,,true,Adaeze,Ada\nparent,,true,Pa,\n"
    "student,tobedeleted,true,Bo,\nstudent,,false,Cy,\nstudent,,true,Di,": "Ada|Di",
    "Adno,Legal Forename,Legal Surname,Preferred Surname\n"
    "1,Bo,Lee,Ray\n1,Bo,Lee,Ray\n2,Bo,Lim,": "Bo R.|Bo L.",
    "Nom élève;Nom d’usage élève;Prénom élève;Niveau\nROY;BLANC;Léa;CE2\nROUX;;Léa;CE2": "Léa B.|Léa R.",
    "Estado Matrícula,Nombre Primer tutor,Primer apellido,Segundo apellido,Nombre\n,Pepe,Gil,Sanz,Ana\n"
    "Anulada,Pepe,Paz,,Eva\nMatriculada,Pepe,Gil,Mora,Ana": "Ana Gil S.|Ana Gil M.",
    "Nachname|Vorname|Rufname\nRoth#2a|Karl Jan|Jan\nRot|Jan|": "Jan Roth|Jan Rot",
    "name\tlongName\tforeName\tklasse.name\nRotJan\tRoth\tJan\t2a": "Jan",
    '"RotJan";"Roth";;;;;;"Jan";"17";"2a";"2";;20190201': "Jan",
    "Student_Number\tLastFirst\n7\tLee, Ada": "Ada",
    "1,Ada,easy\n2,Bo,hard": "Ada|Bo",
    "ROY\tLéa\nBLANC\tTom": "Léa|Tom",
    "Name\nEmma Hart\nEmma Holt\nEmma Wu\nEmma": "Emma Ha.|Emma Ho.|Emma W.|Emma",
    "LastFirst\nLee, Jr., Bo\nRay, Cy, III": "Bo|Cy",
    "Prénom:Nom:Courriel\nLéa:Roy:a@b.fr": "Léa",
    "Name (last, first);Age\nHart Emma;6\nHolt Bo;6": "Hart Emma|Holt Bo",
    "Spelling List\nAda Obi\nAnna List\n\nOwls Class\nBo Ray": "Ada|Anna|Bo",
    "First name,Role,Status\nAda,Student assistant,\nBo,Class teacher,\nCy,Parent/Guardian,\n"
    "Di,,Transferred out\nEd,,Left-handed": "Ada|Ed",
    'Full name,First name\nEmma Hart,Emma\n"Wu, Emma",Emma': "Emma H.|Emma W.",
    "First name,Known as\nAda,N/A\nBo,none\nCy,-\nNala,Na": "Ada|Bo|Cy|Na",
    "Ada Obi <ada@example.org>\nBo Ray bo@example.org": "Ada|Bo",
    "Name\nBo\nBo\nBo (1)": "Bo (2)|Bo (3)|Bo (1)",
    "Name\n<b>A</b> & B\n=SUM(A1)\n'@Bo\nZoÃ«\nC\x07y": "<b>A</b> & B|=SUM(A1)|@Bo|Zoë|Cy",
}


def names(source, **options):
    return [pupil.name for pupil in read_roster(source, **options).pupils]


def notes(source):
    return " ".join(map(Words("en"), read_roster(source).notes))


@pytest.mark.parametrize("text", LAYOUTS, ids=range(len(LAYOUTS)))
def test_each_layout_gives_the_printed_names(text):
    roster = read_roster(text_file(text))
    assert [pupil.name for pupil in roster.pupils] == LAYOUTS[text].split("|")
    assert not any("{" in Words(code)(note) for code in LANGUAGES for note in (roster.summary, *roster.notes))


def test_language_level_and_group_are_read_in_any_language():
    source = text_file(
        "Prénom;Langue;Niveau;Groupe\nAda;Alemán;leicht;1\nBo;fr-CA;Difícil;1\nCy;Polish;hrad;"
    )
    details = [(pupil.language, pupil.level, pupil.group) for pupil in read_roster(source).pupils]
    assert details == [("de", "easy", "1"), ("fr", "hard", "1"), (None, None, "")]
    assert "Polish (row 4)" in notes(source) and "hrad (row 4)" in notes(source)


def test_a_users_own_language_is_known_by_code_and_by_name():
    roster = read_roster(text_file("Name,Language\nAda,it\nBo,Italian"), words=[Words("it")])
    assert [pupil.language for pupil in roster.pupils] == ["it", "it"]


def test_no_other_column_is_kept():
    roster = read_roster(text_file("givenName,password,role\nAda,secret,student\nPa,secret,parent"))
    assert "secret" not in repr(roster)
    assert Words("en")(roster.summary) == "Read 1 pupil (columns used: givenName)."
    assert [note.values["problem"].values["rows"] for note in roster.notes] == [(3,)]


def test_one_class_is_picked_before_namesakes_are_told_apart():
    assert names(text_file(SCHOOL), school_class="2 B") == ["Jan", "Mia"]
    assert "2 classes (02a and 02b)" in notes(text_file(SCHOOL))
    with pytest.raises(PrintablesError, match="The list has 02a and 02b"):
        names(text_file(SCHOOL), school_class="3c")


def test_each_worksheet_is_a_class():
    source = workbook(Oak=[["Name"], ["Ada"]], Elm=[["Name"], ["Bo"]], Notes=[["Bring dice"]])
    assert (names(source), names(source, school_class="elm")) == (["Ada", "Bo"], ["Bo"])
    assert "“Notes” was left out" in notes(source)


def test_a_merged_cell_gives_its_group_to_every_row():
    rows = [["Name", "Group"], ["Ada", "Red"], ["Bo"], ["Cy"]]
    source = workbook(lambda book: book["One"].merge_cells("B2:B3"), One=rows)
    assert [pupil.group for pupil in read_roster(source).pupils] == ["Red", "Red", ""]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ada\tLee\nBo\tRay", "not clear which column"),
        ("Surname,Age\nLee,7", "none of given names"),
        ("Name\n", "No pupils"),
        ("Name\nAda\n#N/A", "row 3: The spreadsheet left the error"),
        ("Name\n" + "a" * 201, "row 2: .* limit of 200"),
        ("Name\n" + "Ada\n" * 50_001, "limit of 50000"),
    ],
    ids=range(6),
)
def test_a_list_that_cannot_be_used_says_why(text, cause):
    with pytest.raises(PrintablesError, match=cause):
        read_roster(text_file(text))


def test_a_pupil_is_found_by_printed_or_whole_name():
    roster = read_roster(text_file("Hart, Emma\nWu, Emma\nRoy, Zoé"))
    assert [roster.find(name).name for name in ("emma h", "Emma Wu", "zoe")] == ["Emma H.", "Emma W.", "Zoé"]
    with pytest.raises(PrintablesError, match=r"Emma H\. or Emma W\."):
        roster.find("Emma")
    with pytest.raises(PrintablesError, match="Did you mean Zoé"):
        roster.find("Zoey")


NAME = st.from_regex(r"[ABŁÉД][abëñя'’\"]{1,4}", fullmatch=True)


@settings(derandomize=True, deadline=None, max_examples=25, database=None)
@given(st.lists(st.tuples(NAME, NAME, st.sampled_from(["", "easy", "schwer"])), min_size=1, max_size=8))
def test_a_roster_reads_the_same_in_every_format(pupils):
    sources = every_format([("Our class",), (), ("First name", "Surname", "Level"), *pupils])
    (found,) = {read_roster(source).pupils for source in sources}
    assert len({pupil.name for pupil in found}) == len(pupils)
    assert all(pupil.name.startswith(row[0]) for pupil, row in zip(found, pupils, strict=True))
