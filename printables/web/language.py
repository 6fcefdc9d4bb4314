"""The page's language: the one that was switched to, else the browser's."""

from functools import cache

from flask import Response, request

from printables.i18n import LANGUAGES, Words, system_language
from printables.message import Message, Value

_COOKIE = "printables-lang"
_YEAR_S = 365 * 24 * 3600


def language() -> str:
    of_browser = (code.lower().partition("-")[0] for code, quality in request.accept_languages if quality)
    wanted = (request.args.get("lang"), request.cookies.get(_COOKIE), *of_browser)
    return next((code for code in wanted if code in LANGUAGES), None) or system_language()


@cache
def words_in(code: str) -> Words:
    return Words(code)


def say(message: Message | str, /, **values: Value) -> str:
    return words_in(language())(message, **values)


def remember_switch(response: Response) -> Response:
    if request.args.get("lang") in LANGUAGES and response.mimetype == "text/html":
        response.set_cookie(_COOKIE, language(), max_age=_YEAR_S, httponly=True, samesite="Lax")
    return response
