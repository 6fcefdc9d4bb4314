"""Language codes, written one way: "pl", "pt-BR", "sr-Latn"."""

import re

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?", re.IGNORECASE | re.ASCII)


def tidy_code(text: str) -> str | None:
    """Takes a system's locale name too, such as "pt_BR.UTF-8"."""
    found = _CODE.fullmatch(re.split("[.@]", text.strip())[0])
    if not found:
        return None
    language, script, region = found.groups("")
    return "-".join(filter(None, (language.lower(), script.title(), region.upper())))


def wider_codes(code: str) -> list[str]:
    """The code, then those that it falls back on: "pt-BR", "pt"."""
    parts = code.split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]
