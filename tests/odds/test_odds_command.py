"""`printables odds`."""

import json
import os
import subprocess
import sys

import pytest

from printables import list_games, work_out_odds
from printables.cli import main
from printables.i18n import LANGUAGES
from printables.jobs.odds import job


@pytest.fixture(autouse=True)
def few_matches(monkeypatch):
    monkeypatch.setattr(job, "_MATCHES", 20)


@pytest.mark.parametrize("facts", list_games(lang="en"), ids=lambda facts: facts.id)
def test_every_game_has_odds_with_the_minutes_of_the_list(facts, capsys):
    assert main(["odds", facts.id, "--players", str(facts.players[1]), "--json"]) == 0
    odds = json.loads(capsys.readouterr().out)
    assert odds["length"]["minutes"] == odds["card"]["minutes"] == facts.minutes
    assert sum(odds["wins"]["seats"]) + odds["wins"]["nobody"] == pytest.approx(1, abs=1e-4)
    if odds["chances"]["of"] != "number":
        assert sum(bar["chance"] for bar in odds["chances"]["values"]) == pytest.approx(1, abs=1e-3)


def test_chances_are_exact_where_that_is_quick():
    bingo, kind = work_out_odds("bingo-20"), work_out_odds("three-of-a-kind")
    assert (bingo.trials, bingo.chances[19]) == (None, pytest.approx(56 / 1296))
    assert (kind.trials, kind.chances[12]) == (None, pytest.approx(186 / 46_656))


def test_what_is_simulated_follows_the_seed():
    first, again, other = (work_out_odds("finders-keepers", seed=seed) for seed in (4, 4, 5))
    assert first == again
    assert first.chances != other.chances
    assert sum(score * chance for score, chance in first.chances.items()) == pytest.approx(8.14, abs=0.25)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_report_names_seed_and_strategy_in_every_language(lang, capsys):
    assert main(["odds", "six-hearts", "--lang", lang, "--seed", "4711"]) == 0
    report = capsys.readouterr().out
    assert "4711" in report and "±" in report and "{" not in report
    assert work_out_odds("six-hearts", lang=lang).strategy in report


def test_the_chart_survives_an_ascii_console():
    command = [
        sys.executable,
        "-m",
        "printables",
        "odds",
        "race-to-100",
        "--rules",
        "target=10",
        "--lang",
        "fr",
    ]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}, check=True
    )
    assert b"####" in done.stdout and b"?" not in done.stdout


@pytest.mark.parametrize(
    ("arguments", "named"),
    [(["--players", "3"], "--players"), (["--players", "0"], "--players"), (["--dice", "d7"], "d7")],
)
def test_bad_options_are_refused_by_name(arguments, named, capsys):
    assert main(["odds", "climb-the-tree", "--lang", "en", *arguments]) == 2
    assert named in capsys.readouterr().err
