"""Who is served: this machine's own pages, and with `--share` only those who bring the token."""

import hmac
from dataclasses import dataclass

from flask import Response, current_app, make_response, redirect, request

from printables.web.language import say

LOOPBACK = "127.0.0.1"
_TOKEN_COOKIE = "printables-token"
# A PDF is printed from a frame that holds it as a blob, and that frame inherits this policy.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; frame-src blob:; object-src blob:; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'self'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # With "no-referrer", a browser would send our own forms with the Origin "null".
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class Sharing:
    addresses: tuple[str, ...]
    """This machine's own, the likeliest first."""
    port: int
    token: str

    def link(self, address: str, page: str = "/") -> str:
        return f"http://{address}:{self.port}{page}?token={self.token}"

    @property
    def phone_links(self) -> list[str]:
        return [self.link(address, "/score") for address in self.addresses]


def sharing() -> Sharing | None:
    shared: Sharing | None = current_app.config["SHARING"]
    return shared


def admit() -> Response | None:
    """Gives the refusal, if there is one."""
    shared = sharing()
    if not _is_own_request(("localhost", LOOPBACK, *(shared.addresses if shared else ()))):
        return _refusal(say("web.foreign"))
    if shared is None:
        return None
    if _is_token(request.args.get("token", ""), shared):
        # Kept out of the address bar from here on. Only a page of ours may be the target.
        entry = make_response(redirect(request.path if request.url_rule else "/"))
        entry.set_cookie(_TOKEN_COOKIE, shared.token, httponly=True, samesite="Lax")
        return entry
    if _is_token(request.cookies.get(_TOKEN_COOKIE, ""), shared):
        return None
    return _refusal(say("web.no-token"))


def protect(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _is_own_request(hosts: tuple[str, ...]) -> bool:
    host = request.headers.get("Host", "").lower()
    name, _, port = host.partition(":")
    if name not in hosts or not (port or "0").isdigit():
        return False
    if request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}":
        return False
    # Another site may link to a page, but not load anything of ours into its own.
    is_link = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
    return is_link or request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")


def _is_token(given: str, shared: Sharing) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), shared.token.encode())


def _refusal(text: str) -> Response:
    return Response(text, 403, mimetype="text/plain")
