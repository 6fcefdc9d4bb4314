"""The page's language: the one that was switched to, else the browser's."""

from pathlib import Path

from flask import Response, current_app, request

from printables.i18n import Words, system_language
from printables.message import Message, Value

_COOKIE = "printables-lang"
_YEAR_S = 365 * 24 * 3600


def locales() -> Path | None:
    """The folder of PO files that the server was started with."""
    folder: Path | None = current_app.config["LOCALES"]
    return folder


def languages() -> dict[str, Words]:
    known: dict[str, Words] = current_app.config["LANGUAGES"]
    return known


def language() -> str:
    of_browser = (code.lower().partition("-")[0] for code, quality in request.accept_languages if quality)
    wanted = (request.args.get("lang"), request.cookies.get(_COOKIE), *of_browser)
    return next((code for code in wanted if code and code in languages()), None) or system_language(
        languages()
    )


def words() -> Words:
    return languages()[language()]


def say(message: Message | str, /, **values: Value) -> str:
    return words()(message, **values)


def remember_switch(response: Response) -> Response:
    if request.args.get("lang") in languages() and response.mimetype == "text/html":
        response.set_cookie(_COOKIE, language(), max_age=_YEAR_S, httponly=True, samesite="Lax")
    return response
