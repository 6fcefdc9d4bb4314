"""PO files that a user brings: a new language, or our wording overridden."""

import plistlib
import sys

import pytest

from printables.errors import PrintablesError
from printables.i18n import load_words, system_language, system_region, untranslated_warnings

POLISH_PLURALS = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"


def po(language, body, plurals="nplurals=2; plural=(n != 1);", charset="UTF-8"):
    named = f'"Language: {language}\\n"\n' if language else ""
    return (
        f'msgid ""\nmsgstr ""\n{named}"Content-Type: text/plain; charset={charset}\\n"\n'
        f'"Plural-Forms: {plurals}\\n"\n\n{body}\n'
    )


def either(text, english="{first} or {last}"):
    return f'msgctxt "language.or"\nmsgid "{english}"\nmsgstr "{text}"'


def words_of(folder, code, text, name="words.po", encoding="utf-8"):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(text.encode(encoding))
    return load_words(code, folder)[0]


def choice(words):
    return words("language.or", first="a", last="b")


@pytest.mark.parametrize(("header", "name"), [("pl", "x.po"), ("", "pl.po"), ("", "pl/LC_MESSAGES/games.po")])
def test_a_new_language_is_known_by_its_header_name_or_folder(tmp_path, header, name):
    assert choice(words_of(tmp_path, "PL", po(header, either("{first} lub {last}")), name)) == "a lub b"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "iso-8859-2"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    text = po("pl", either("{first} bądź {last}"), charset=encoding).replace("\n", "\r\n")
    assert choice(words_of(tmp_path, "pl", text, encoding=encoding)) == "a bądź b"


def test_an_override_leaves_the_rest_of_our_language_and_warns_of_nothing(tmp_path):
    words = words_of(tmp_path, "de", po("de", either("{first} bzw. {last}")))
    assert (choice(words), words("language.name")) == ("a bzw. b", "Deutsch")
    assert untranslated_warnings([words]) == []
    assert choice(load_words("de")[0]) == "a oder b"


def test_a_regional_file_stands_on_its_language(tmp_path):
    words = words_of(tmp_path, "es_mx", po("es_MX", either("{first} o bien {last}")))
    assert (words.language, choice(words), words("language.name")) == ("es-MX", "a o bien b", "Español")
    assert choice(load_words("es", tmp_path)[0]) == "a o b"


def test_a_plain_code_finds_the_only_regional_file(tmp_path):
    assert words_of(tmp_path, "pt", po("pt_BR", either("{first} ou {last}"))).language == "pt-BR"


def test_the_files_own_plural_rule_is_used(tmp_path):
    forms = "".join(f'msgstr[{index}] "{text} {{count}} {{code}}"\n' for index, text in enumerate("ABC"))
    body = f'msgctxt "language.stand-ins"\nmsgid "x"\nmsgid_plural "y"\n{forms}'
    words = words_of(tmp_path, "pl", po("pl", body, POLISH_PLURALS))
    assert [words("language.stand-ins", count=count, code="")[0] for count in (1, 3, 5, 22)] == list("ABCB")


@pytest.mark.parametrize(
    "text", ["{first.__class__} {last}", "{first} {lsat}", "{first}", "{0} {first} {last}"]
)
def test_wrong_placeholders_never_reach_a_page_and_are_warned_of(tmp_path, text):
    words = words_of(tmp_path, "fr", po("fr", either(text)))
    assert choice(words) == "a ou b"
    assert [warning.values["count"] for warning in untranslated_warnings([words])] == [1]


def test_fuzzy_text_is_not_printed(tmp_path):
    words = words_of(tmp_path, "pl", po("pl", "#, fuzzy\n" + either("{first} lub {last}")))
    assert (choice(words), words.untranslated) == ("a or b", {"language.or"})


def test_a_file_from_another_release_still_opens(tmp_path):
    body = (
        either("{first} lub {last}", english="older English")
        + '\n\nmsgctxt "gone.key"\nmsgid "x"\nmsgstr "y"'
    )
    assert choice(words_of(tmp_path, "pl", po("pl", body))) == "a lub b"


def test_a_broken_line_is_named(tmp_path):
    with pytest.raises(PrintablesError, match=r"words\.po, line 9: "):
        words_of(tmp_path, "pl", po("pl", either("lost quote").removesuffix('"')))


@pytest.mark.parametrize("rule", ["n/0", "open(n)", "n"])
def test_a_plural_rule_that_cannot_work_is_refused(tmp_path, rule):
    with pytest.raises(PrintablesError, match="Plural-Forms"):
        words_of(tmp_path, "pl", po("pl", either("x"), f"nplurals=2; plural={rule};"))


def test_a_folder_without_po_files_is_refused(tmp_path):
    with pytest.raises(PrintablesError, match="no PO file"):
        load_words("en", tmp_path / "nowhere")


def test_the_system_language_comes_from_the_environment(monkeypatch):
    monkeypatch.setenv("LC_ALL", "fr_CA.UTF-8")
    assert (system_language(), system_region()) == ("fr", "CA")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    assert (system_language(), system_region()) == ("en", "")


def test_on_macos_it_comes_from_the_preferences(monkeypatch, tmp_path):
    for name in ("LC_ALL", "LC_MESSAGES", "LC_PAPER", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": ["es-419"], "AppleLocale": "es_MX"}))
    assert (system_language(), system_region()) == ("es", "MX")
