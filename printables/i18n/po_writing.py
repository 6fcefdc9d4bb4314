"""Writes the PO file that a translator works in."""

import gettext
import io
from collections.abc import Collection, Mapping

from babel.messages.catalog import Catalog
from babel.messages.plurals import PLURALS
from babel.messages.pofile import write_po

from printables.i18n.catalogue import LANGUAGES, SOURCE_LANGUAGE, bundled_entries
from printables.i18n.codes import wider_codes
from printables.i18n.faults import SAMPLE_COUNTS

_BOOKLET_MARK = "[booklet]"
_USUAL_PLURALS = (2, "(n != 1)")
_HEADER = """msgid ""
msgstr ""
"Project-Id-Version: printables\\n"
"PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\\n"
"Last-Translator: \\n"
"Language-Team: \\n"
"Language: {language}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: nplurals={plurals}; plural={rule};\\n"

"""


def _plural_rule(code: str) -> tuple[int, str] | None:
    """How many plural forms the language has, and gettext's rule for them, where Babel knows."""
    names = (wider.replace("-", "_") for wider in wider_codes(code))
    return next((PLURALS[name] for name in names if name in PLURALS), None)


def forms_needed(code: str) -> int:
    """How many plural forms everyday numbers take. A form that only millions take may be left out."""
    rule = _plural_rule(code)
    return len(set(map(gettext.c2py(rule[1]), SAMPLE_COUNTS))) if rule else 1


def new_po(code: str, in_booklet: Collection[str]) -> bytes:
    """Every entry with its note, a booklet's first and marked. A language of ours comes filled in."""
    plurals, rule = _plural_rule(code) or _USUAL_PLURALS
    spoken = wider_codes(code)[-1]
    ours: Mapping[str, tuple[str, ...]] = (
        {key: entry.forms for key, entry in bundled_entries(spoken).items()} if spoken in LANGUAGES else {}
    )
    catalog = Catalog()
    catalog.mime_headers = [("Plural-Forms", f"nplurals={plurals}; plural={rule};")]
    for key, source in sorted(
        bundled_entries(SOURCE_LANGUAGE).items(), key=lambda pair: pair[0] not in in_booklet
    ):
        given = ours.get(key, ("",))
        forms = given + given[-1:] * (plurals - len(given))
        english, own = (source.source, forms) if len(source.source) > 1 else (source.source[0], forms[0])
        note = f"{_BOOKLET_MARK} {source.note}" if key in in_booklet else source.note
        # Babel guesses at formats; a flag would have Poedit check "100% done" as a printf string.
        catalog.add(english, own, context=key, auto_comments=[note]).flags.clear()
    body = io.BytesIO()
    write_po(body, catalog, width=100, omit_header=True)
    header = _HEADER.format(language=code.replace("-", "_"), plurals=plurals, rule=rule)
    return header.encode("utf-8") + body.getvalue()
