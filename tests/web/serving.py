"""Runs `printables serve` as a user does, on loopback."""

import os
import re
import subprocess
import sys
from urllib.parse import urlsplit

import pypdfium2

from printables.i18n import Words

say = Words("en")


class Served:
    """`prelude` is Python that runs first. `stop` gives all that the server printed."""

    def __init__(self, *options: str, port: int = 0, prelude: str = "") -> None:
        script = f"{prelude}\nimport sys, printables.cli\nsys.exit(printables.cli.main())"
        self._process = subprocess.Popen(
            [sys.executable, "-B", "-c", script, "serve", "--no-browser", "--port", str(port), *options],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | {"LC_ALL": "en_GB.UTF-8", "PYTHONUTF8": "1"},
        )
        self._greeting = self._process.stdout.readline()
        found = re.search(r"http://\S+", self._greeting)
        assert found, self.stop()
        self.link = found[0]
        self.port = urlsplit(self.link).port
        self.url = f"http://127.0.0.1:{self.port}"

    def stop(self) -> str:
        if self._process.returncode is None:
            self._process.kill()
            self._greeting += self._process.communicate()[0]
        return self._greeting

    def __enter__(self) -> "Served":
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()


def page_texts(pdf) -> list[str]:
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_range() for page in document]
