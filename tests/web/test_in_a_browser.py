"""Each flow, from the first click to a PDF or a verdict that is read back."""

import re
import shlex
from pathlib import Path

import openpyxl
import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from printables.cli import main
from printables.i18n import Words
from printables.jobs.check import check
from tests.web.serving import Served, page_texts, say

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
SLIPPED = """game,player,roll,score,total
finders-keepers,<i>Ana</i>,4 6 3,13,13
,Ben,5 1,0,0
,<i>Ana</i>,2 6,8,22
"""


def assert_usable(page):
    # Loading axe takes longer than running it, so a page gets it once.
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE_SCRIPT}\n }}")
    violations = page.evaluate(
        "axe.run({ resultTypes: ['violations'], preload: false }).then((all) => all.violations)"
    )
    serious = (found for found in violations if found["impact"] in ("serious", "critical"))
    assert [(found["id"], found["nodes"][0]["html"]) for found in serious] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def enter(page, door):
    page.goto("/", wait_until="domcontentloaded")
    page.locator(".door", has_text=door).click()
    page.wait_for_load_state()


def settled(page):
    expect(page.locator(".desk")).to_have_attribute("aria-busy", "false")


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).first.click()
    return Path(download.value.path())


def cell(page, column, row):
    return page.get_by_label(say("web.cell", column=column, row=row), exact=True).first


def ending_in(*numbers):
    return [re.compile(rf"\b{number}$") for number in numbers]


def file_of(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def made_by_the_command_shown(page, folder):
    settled(page)
    _, *arguments = shlex.split(page.locator(".command code").text_content())
    assert main([*arguments, "-o", str(folder / "same.pdf")]) == 0
    return (folder / "same.pdf").read_bytes()


def test_the_gallery_narrows_to_a_game_that_prints(page, tmp_path):
    page.goto("/", wait_until="domcontentloaded")
    games = page.locator(".gallery > li:visible")
    expect(games).to_have_count(21)
    assert_usable(page)
    page.get_by_label(say("web.filter-age")).select_option("4")
    expect(games.locator("h3")).to_have_text(["Butterfly", "3 in a Row", "Cross the River", "How Tall Am I?"])
    page.get_by_label(say("web.filter-dice")).select_option("1")
    page.get_by_label(say("web.filter-skill")).select_option("counting")
    page.get_by_label(say("web.filter-minutes")).select_option("10")
    expect(page.get_by_role("status")).to_have_text(say("web.none-found"))
    page.get_by_label(say("web.filter-minutes")).select_option("")
    expect(games.locator("h3")).to_have_text(["Butterfly"])
    expect(games.locator("img").first).to_have_js_property("naturalWidth", 400)

    games.get_by_role("link").click()
    settled(page)
    in_colour = page.locator(".spread img").first.get_attribute("src")
    page.get_by_label(say("web.ink-bw")).check()
    expect(page.locator(".spread img").first).not_to_have_attribute("src", in_colour)
    page.get_by_label(say("web.copies")).select_option("3")
    expect(page.locator(".command")).to_contain_text("--copies 3")
    page.get_by_role("button", name=say("web.later")).click()
    expect(page.locator(".spread figcaption")).to_have_text([say("web.page", page=page) for page in (3, 4)])
    pdf = downloaded(page, say("web.download"))
    texts = page_texts(pdf)
    assert all("Butterfly" in text for text in texts)
    expect(page.locator(".count")).to_have_text(say("web.sheets", count=len(texts)))
    assert pdf.read_bytes() == made_by_the_command_shown(page, tmp_path)
    page.locator("#odds summary").click()
    expect(page.locator(".chart").first.locator("tr")).to_contain_text(["16.7%"] * 6)
    assert_usable(page)


def test_pasted_names_are_mended_in_place_and_printed(page, tmp_path, monkeypatch):
    enter(page, say("web.pack"))
    page.get_by_label(say("web.names"), exact=True).fill(
        "Martin, Zoë\nOtt, Ben\nKay, Ben\n<b>Al</b>\nDuplicate"
    )
    names = page.locator("#roster [data-key=name]")
    expect(names).to_have_count(5)
    assert [name.input_value() for name in names.all()][:4] == ["Zoë", "Ben O.", "Ben K.", "<b>Al</b>"]
    names.first.fill("Łucja")
    page.get_by_label(f"{say('web.language')} Ben O.").select_option("de")
    page.get_by_role("button", name=f"{say('web.remove')} Duplicate").click()
    page.get_by_role("button", name=say("web.add-pupil")).click()
    page.keyboard.type("=Mia")
    page.get_by_text(say("web.choose-games")).click()
    page.get_by_label("20 Bingo").check()
    settled(page)
    pdf = downloaded(page, say("web.download"))
    texts = page_texts(pdf)
    for name in ("Łucja", "Ben O.", "Ben K.", "<b>Al</b>", "=Mia"):
        assert sum(name in text for text in texts[1:]) >= 1, name
    assert not re.search("Zoë|Duplicate", "".join(texts))
    assert any("Ben O." in text and Words("de")("sheet.date") in text for text in texts)
    expect(page.locator(".count")).to_have_text(say("web.sheets", count=len(texts)))
    (tmp_path / "class.csv").write_bytes(downloaded(page, say("web.save-list")).read_bytes())
    monkeypatch.chdir(tmp_path)
    assert pdf.read_bytes() == made_by_the_command_shown(page, tmp_path)
    assert_usable(page)


def test_a_refusal_stands_beside_its_field_and_what_was_typed_stays(page):
    page.goto("/pack?game=dots")
    page.locator("[name=roster]").set_input_files(file_of("list.pdf", "%PDF-1.7"))
    expect(page.locator("[data-field=roster] .error")).to_contain_text("list.pdf")
    roster = file_of("3b.csv", "Nom;Prénom;Groupe\nMARTIN;Chloé;Lions\nDIAZ;Diego;Lions\n")
    page.locator("[name=roster]").set_input_files(roster)
    expect(page.get_by_label(f"{say('web.group')} Diego")).to_have_value("Lions")
    page.get_by_text(say("web.more")).click()
    page.get_by_label(say("web.spares")).fill("two")
    page.get_by_text(say("web.more")).click()
    page.get_by_role("button", name=say("web.download")).click()
    expect(page.get_by_label(say("web.spares"))).to_be_focused()
    expect(page.get_by_label(say("web.spares"))).to_have_accessible_description(
        say("web.not-whole", given="two")
    )
    expect(page.get_by_label(say("web.spares"))).to_have_value("two")
    assert_usable(page)
    page.get_by_label(say("web.spares")).fill("2")
    expect(page.locator(".error")).to_have_count(0)
    expect(page.locator(".command")).to_contain_text("--roster 3b.csv --per-page 1 --spares 2")
    with downloaded(page, say("web.blank-scoresheet")).open("rb") as file:
        cells = {cell for row in openpyxl.load_workbook(file).active.values for cell in row}
    assert {"Chloé", "Diego"} <= cells


def test_a_trip_book_carries_the_childrens_names(page, tmp_path):
    enter(page, say("web.trip"))
    page.get_by_label(say("web.hours")).fill("0.5")
    for place, (name, age) in enumerate((("Mia", "5"), ("Théo", "eight"))):
        page.locator("[name=kid]").nth(place).fill(name)
        page.locator("[name=age]").nth(place).fill(age)
    expect(page.locator("[data-field=kids] .error")).to_contain_text("Théo")
    page.locator(".held-up button").click()
    expect(page.locator("[name=kid]").first).to_be_focused()
    page.locator("[name=age]").nth(1).fill("8")
    settled(page)
    expect(page.locator(".held-up")).to_be_hidden()
    pdf = downloaded(page, say("web.download"))
    texts = page_texts(pdf)
    assert say.value(("Mia", "Théo")) in texts[0]
    expect(page.locator(".count")).to_have_text(say("web.sheets", count=len(texts)))
    assert pdf.read_bytes() == made_by_the_command_shown(page, tmp_path)
    assert_usable(page)


@pytest.mark.usefixtures("pango")
def test_a_booklet_takes_its_brand_and_logo_as_uploads(page):
    enter(page, say("web.booklet"))
    page.get_by_text(say("web.choose-games")).click()
    page.get_by_label("Butterfly").check()
    brand = file_of("house.toml", 'title = "Owl & Otter Games"\nlogo = "art/logo.svg"')
    page.locator("[name=brand]").set_input_files(brand)
    expect(page.locator("[data-field=brand] .error")).to_contain_text("logo")
    logo = file_of("logo.svg", (EXAMPLES / "logo.svg").read_text(encoding="utf-8"))
    page.locator("[name=brand]").set_input_files([brand, logo])
    expect(page.locator(".command")).to_contain_text("--brand house.toml")
    held = []
    page.route("**/booklet/pdf", lambda route: held.append(route))
    with page.expect_download() as download:
        page.get_by_role("button", name=say("web.download")).click()
        while not held:
            page.evaluate("0")
        expect(page.get_by_role("progressbar")).to_be_visible()
        held.pop().continue_()
    texts = page_texts(download.value.path())
    assert "Owl & Otter" in " ".join(texts[0].split())
    assert any("Butterfly" in text for text in texts)
    expect(page.locator(".count")).to_have_text(say("web.books", count=1, pages=len(texts)))
    assert_usable(page)


def test_a_dropped_scoresheet_has_its_slip_marked_in_the_cell(page):
    page.goto("/check")
    page.locator("[name=files]").set_input_files(file_of("monday.csv", SLIPPED))
    expect(page.locator("#dropped td.is-slip")).to_have_text(["22"])
    expect(page.locator("#dropped .notes")).to_contain_text("13 + 8 = 21")
    expect(page.locator(".verdict summary")).to_contain_text(say.value(("<i>Ana</i>", "Ben")))
    assert "13 + 8 = 21" in " ".join(" ".join(page_texts(downloaded(page, say("web.report")))).split())
    assert_usable(page)


def test_a_typed_scoresheet_is_judged_and_mended(page):
    page.goto("/check?game=race-to-100")
    page.get_by_label(say("web.player", number=1)).fill("Ana")
    page.get_by_label(say("web.player", number=2)).fill("Ben")
    total = say("web.column-total")
    for player, row, points in (("Ben", 1, "35"), ("Ana", 1, "20"), ("Ana", total, "20")):
        cell(page, player, row).fill(points)
    page.get_by_role("button", name=say("web.judge"), exact=True).click()
    expect(cell(page, "Ben", 1)).to_have_accessible_description(re.compile("35"))
    expect(page.locator("td.is-slip input")).to_have_value("35")
    assert_usable(page)
    cell(page, "Ben", 1).fill("30")
    page.get_by_role("button", name=say("web.more-rounds")).click()
    expect(cell(page, "Ana", 10)).to_be_visible()
    expect(cell(page, "Ana", total)).to_have_value("20")
    page.get_by_role("button", name=say("web.judge"), exact=True).click()
    expect(page.locator("td.is-slip")).to_have_count(0)
    expect(page.locator("[data-verdict]")).to_be_focused()

    page.locator("#typed [name=game]").select_option("bingo-20")
    page.get_by_label(say("web.grid-of", player="Ana")).fill("1 2 3 4 5 6 7 8 9")
    cell(page, say("web.column-roll"), 1).fill("1 1 1 1")
    cell(page, say("web.column-move"), 1).fill("9")
    cell(page, say("web.column-move"), 1).press("Enter")
    expect(page.locator("td.is-slip input")).to_have_value("9")
    assert_usable(page)


def test_a_live_match_outlasts_a_reload_and_a_restart(page):
    def tap(*buttons):
        for button in buttons:
            page.locator("#match").get_by_role("button", name=button, exact=True).click()

    totals = page.locator(".standings .total")
    with Served() as first:
        page.goto(f"{first.url}/score?game=finders-keepers")
        page.get_by_label(say("web.player", number=1)).fill("Zoë")
        page.get_by_label(say("web.player", number=2)).fill("<b>Ben</b>")
        page.get_by_text(say("web.more")).click()
        page.get_by_label(say("web.rule-target")).fill("15")
        assert_usable(page)
        page.get_by_role("button", name=say("web.start")).click()
        tap("4", "6", say("web.stop"), "5")
        expect(page.locator(".tray")).to_contain_text(say("web.at-stake", points=5))
        page.reload()
        expect(page.locator(".tray")).to_contain_text(say("web.at-stake", points=5))
        expect(page.locator("#prompt")).to_contain_text("<b>Ben</b>")
    tap("3")
    expect(page.locator("#match .error")).to_contain_text(say("web.unreachable"))
    with Served(port=first.port):
        tap("3", say("web.stop"))
        expect(totals).to_have_text(ending_in(10, 8))
        assert_usable(page)
        tap(say("web.undo"))
        expect(totals).to_have_text(ending_in(10, 0))
        tap("1", "5", say("web.stop"))
        expect(page.locator("[data-ask=over] #prompt")).to_contain_text("Zoë")
        (verdict,) = check(downloaded(page, say("web.save-scoresheet"))).matches
    assert (verdict.valid, verdict.winners, verdict.turns) == (True, ("Zoë",), (2, 1))


def test_a_bingo_board_shows_what_is_crossed_off(page):
    page.goto("/score")
    page.locator("[name=files]").set_input_files(
        file_of("m.csv", "game,player,grid\nbingo-20,Ana,1 2 3 4 5 6 7 8 9\n,Ben,2 3 4 5 6 7 8 9 10\n")
    )
    for face in "5411":
        page.locator(".faces").get_by_role("button", name=face).click()
    page.get_by_label(say("web.sum")).fill("9=5+1")
    page.keyboard.press("Enter")
    expect(page.locator(".turn .error")).to_contain_text("5 + 1")
    expect(page.get_by_label(say("web.sum"))).to_have_value("9=5+1")
    assert_usable(page)
    page.get_by_label(say("web.sum")).fill("9=5+4")
    page.keyboard.press("Enter")
    expect(page.locator(".crossed")).to_have_text(["9"])
    assert_usable(page)


def test_a_pack_is_made_by_keyboard_alone(open_page):
    def tab_to(target):
        for _ in range(40):
            page.keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return
        pytest.fail("Tab never reaches it.")

    page = open_page()
    page.goto("/", wait_until="domcontentloaded")
    tab_to(page.locator(".door").first)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    tab_to(page.get_by_label(say("web.names"), exact=True))
    page.keyboard.type("Ana\nBen")
    expect(page.locator("#roster [data-key=name]")).to_have_count(2)
    tab_to(page.get_by_role("button", name=say("web.download")))
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert "Ben" in page_texts(download.value.path())[0]


def test_print_hands_the_pdf_to_the_browsers_own_viewer(open_page):
    page = open_page()
    page.goto("/games/dots")
    if not page.evaluate("navigator.pdfViewerEnabled"):
        pytest.skip("This Chromium has no PDF viewer, so the page offers only the download.")
    page.evaluate(
        """document.addEventListener("load", ({ target }) => {
             const inner = target.contentWindow;
             if (inner) inner.print = () => (target.dataset.printed = inner.document.contentType);
           }, true)"""
    )
    page.get_by_role("button", name=say("web.print"), exact=True).click()
    expect(page.locator("iframe")).to_have_attribute("data-printed", "application/pdf")


def test_the_page_follows_the_browsers_language_until_it_is_switched(open_page):
    page = open_page("phone", "de-AT")
    page.goto("/games/butterfly")
    expect(page.locator("h1")).to_have_text("Schmetterling")
    assert "Schmetterling" in page_texts(downloaded(page, Words("de")("web.download")))[0]
    page.get_by_role("link", name="Français").click()
    expect(page.locator("h1")).to_have_text("Papillon")
    page.get_by_role("link", name=Words("fr")("web.share")).click()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    assert_usable(page)


def test_a_po_file_is_fetched_and_checked(open_page):
    page = open_page("phone")
    page.goto("/translate")
    page.get_by_label(say("web.code")).fill("de")
    header = downloaded(page, say("web.get-po")).read_text(encoding="utf-8").partition("\n\n")[0]
    entry = 'msgctxt "card.age"\nmsgid "Age {age}+"\nmsgstr "Ab sechs"\n'
    page.locator("[name=files]").set_input_files(file_of("de.po", f"{header}\n\n{entry}"))
    expect(page.locator(".faults li")).to_contain_text([re.compile("card.age .*{age}")])
    assert_usable(page)
