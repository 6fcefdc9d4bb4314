"""`printables serve`."""

from contextlib import suppress
from pathlib import Path

import click

from printables.cli.options import shared_options


@click.command("serve")
@click.option("--port", type=int, metavar="N", help="The port to listen on; 0 takes any free one.")
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
@click.option("--share", is_flag=True, help="Let a phone on the same network in, through a QR code.")
@shared_options("locales")
def command(port: int | None, no_browser: bool, share: bool, locales: Path | None) -> None:
    """Do the same jobs on a local web page."""
    import webbrowser
    from threading import Thread

    from printables.i18n import load_words
    from printables.web.server import Server

    words = load_words(None, locales)[0]
    server = Server(port, share, locales)
    click.echo(words("web.serving", url=server.url))
    if server.sharing:
        link = server.sharing.phone_links[0]
        click.echo(words("web.scan", url=link))
        _show_code(link)
    if not no_browser:
        # A text browser would not return until it is closed.
        Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
    server.run()


def _show_code(link: str) -> None:
    import io
    import sys

    import segno

    code = io.StringIO()
    segno.make(link).terminal(code, compact=True)
    # A console without block letters goes without: the page has the code too.
    with suppress(UnicodeEncodeError):
        code.getvalue().encode(sys.stdout.encoding)
        click.echo(code.getvalue())
