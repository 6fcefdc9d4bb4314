"""Has WeasyPrint set pages, with nothing to fetch but what it is handed."""

import contextlib
import io
import platform
import sys
from collections.abc import Mapping
from functools import cache
from typing import Any

from printables.errors import PrintablesError
from printables.message import Message

_MM_PER_PX = 25.4 / 96
_INSTALL_PANGO = {
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "suse": "sudo zypper install pango",
    "alpine": "sudo apk add pango",
    "darwin": "brew install pango",
    "win32": (
        "winget install MSYS2.MSYS2; "
        r"C:\msys64\usr\bin\pacman -S --noconfirm mingw-w64-ucrt-x86_64-pango"
    ),
}


def require_pango() -> Any:
    """WeasyPrint, or a refusal with the one line that makes it load on this system."""
    try:
        # It prints advice of its own before it fails.
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            import weasyprint
    except (OSError, ImportError) as error:
        raise PrintablesError(Message("booklet.no-pango", command=pango_command())) from error
    return weasyprint


def pango_command() -> str:
    systems = [sys.platform]
    with contextlib.suppress(OSError):
        release = platform.freedesktop_os_release()
        systems += [release["ID"], *release.get("ID_LIKE", "").split()]
    return next(
        (_INSTALL_PANGO[name] for name in systems if name in _INSTALL_PANGO), _INSTALL_PANGO["debian"]
    )


class SetPages:
    """HTML, laid out. `files` are all that its URLs can reach."""

    def __init__(self, html: str, files: Mapping[str, bytes]) -> None:
        source = require_pango().HTML(string=html, url_fetcher=_fetcher_class()(files))
        self._document = source.render()

    def anchor_depths_mm(self) -> dict[str, float]:
        """How far down each element with an id begins, as if the pages stood one under another."""
        return {
            name: (index * page.height + place[1]) * _MM_PER_PX
            for index, page in enumerate(self._document.pages)
            for name, place in page.anchors.items()
        }

    def pdf(self, tagged: bool = False, claims_ua: bool = False) -> bytes:
        variant = "pdf/ua-1" if claims_ua else None
        return bytes(self._document.write_pdf(pdf_tags=tagged, pdf_variant=variant))


def svg_as_pdf(svg: bytes, width_mm: float, height_mm: float) -> bytes:
    size = f"{width_mm:.3f}mm {height_mm:.3f}mm"
    style = (
        f"@page {{ size: {size}; margin: 0 }} img {{ position: fixed; inset: 0; width: 100%; height: 100% }}"
    )
    return SetPages(f'<style>{style}</style><img src="book:logo">', {"book:logo": svg}).pdf()


@cache
def _fetcher_class() -> Any:
    require_pango()
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class HandedFiles(URLFetcher):  # type: ignore[misc]
        def __init__(self, files: Mapping[str, bytes]) -> None:
            super().__init__(allowed_protocols={"data"})
            self._files = files

        def fetch(self, url: str, headers: object = None) -> Any:
            return URLFetcherResponse(url, self._files[url]) if url in self._files else super().fetch(url)

    return HandedFiles
