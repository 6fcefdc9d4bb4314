"""Opens the port, and has waitress serve the pages from memory alone."""

import errno
import logging
import secrets
import socket
import sys
from contextlib import ExitStack, suppress
from ipaddress import IPv4Address
from pathlib import Path
from threading import Thread

import ifaddr
from waitress.server import create_server

from printables.errors import PrintablesError
from printables.jobs.options import whole_number
from printables.message import Message
from printables.web.app import MAX_REQUEST_BYTES, create_app
from printables.web.gallery import warm_up
from printables.web.guard import LOOPBACK, Sharing

DEFAULT_PORT = 8621
"""Fixed, because a browser keeps a live match for one address and port."""
_LAST_PORT = 65535
# Jobs take turns, so most of these only wait. They keep pages and progress coming meanwhile.
_THREADS = 32
_NEVER = sys.maxsize


class Server:
    """Listens from the moment that it is made. Port 0 is any free one."""

    def __init__(self, port: int | None = None, share: bool = False, locales: Path | None = None) -> None:
        wanted = DEFAULT_PORT if port is None else whole_number("port", port, 0, _LAST_PORT)
        addresses = own_addresses() if share else ()
        if share and not addresses:
            raise PrintablesError(Message("web.no-network"), option="share")
        with ExitStack() as opened:
            sockets = [opened.enter_context(_listen(LOOPBACK, wanted))]
            self.port: int = sockets[0].getsockname()[1]
            sockets += (opened.enter_context(_listen(own, self.port)) for own in addresses if own != LOOPBACK)
            opened.pop_all()
        self.sharing = Sharing(addresses, self.port, secrets.token_urlsafe(16)) if share else None
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._waitress = create_server(
            create_app(self.sharing, locales),
            sockets=sockets,
            threads=_THREADS,
            # Past these sizes, waitress would spool an upload or a PDF to a file.
            inbuf_overflow=_NEVER,
            outbuf_overflow=_NEVER,
            max_request_body_size=MAX_REQUEST_BYTES,
            # Reading on is how it notices a browser that no longer waits for its answer.
            channel_request_lookahead=1,
        )

    @property
    def url(self) -> str:
        return self.sharing.link(LOOPBACK) if self.sharing else f"http://{LOOPBACK}:{self.port}/"

    def run(self) -> None:
        """Until Ctrl+C."""
        Thread(target=warm_up, daemon=True).start()
        with suppress(KeyboardInterrupt):
            self._waitress.run()


def own_addresses() -> tuple[str, ...]:
    """Those on private networks, from the system's own list: no packet is sent."""
    listed = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    found = {IPv4Address(text) for text in listed if isinstance(text, str)}
    usable = (own for own in found if own.is_private and not (own.is_loopback or own.is_link_local))
    # Wi-Fi is mostly 192.168 or 10, and a container's bridge 172.
    return tuple(map(str, sorted(usable, key=lambda own: (own.packed[0] == 172, -int(own)))))


def _listen(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server((address, port))
    except OSError as error:
        other = port + 1 if 1024 <= port < _LAST_PORT else DEFAULT_PORT
        if error.errno == errno.EADDRINUSE:
            message = Message("web.port-in-use", port=port, other=other)
        else:
            message = Message("web.port-refused", port=port, other=other)
        raise PrintablesError(message, option="port") from error
