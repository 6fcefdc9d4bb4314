"""What a job that makes a PDF gives back: first a draft in memory, then the files that were written."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from printables.errors import PrintablesError
from printables.files.writing import safe_file_name, write_all_safely
from printables.jobs.options import AnyPath
from printables.message import Message
from printables.sheets.document import Document
from printables.sheets.manifest import Item

OUTPUT_FOLDER = Path("output")
MANIFEST_FORMAT = 1
MOST_NAMED = 3
"""A file's name or title lists no more games, or children, than this."""


@dataclass(frozen=True)
class PrintedFile:
    path: Path
    pages: int
    items: tuple[Item, ...]


@dataclass(frozen=True)
class Printed:
    """`warnings` are sentences, in the job's first language, to read before printing."""

    seed: int
    files: tuple[PrintedFile, ...]
    warnings: tuple[str, ...] = ()
    summary: tuple[str, ...] = ()
    """Sentences on what was made, such as how much paper it takes."""
    scoresheet: Path | None = None

    @property
    def manifest(self) -> dict[str, object]:
        """What `--json` prints."""
        files = [
            {"path": str(file.path), "pages": file.pages, "items": [item.as_json() for item in file.items]}
            for file in self.files
        ]
        return {"format": MANIFEST_FORMAT, "seed": self.seed, "files": files}


@dataclass(frozen=True)
class Draft:
    """A PDF that has not been written anywhere, with a telling name for it."""

    document: Document
    file_name: str
    seed: int
    warnings: tuple[str, ...] = ()
    summary: tuple[str, ...] = ()
    scoresheet: Callable[[], bytes] | None = field(default=None, repr=False, compare=False)
    """Makes the XLSX file to fill in, if the job has one."""
    pages_in_all: int | None = None
    """Of the whole book, where this is a preview of its first pages."""

    @property
    def pages(self) -> int:
        return self.pages_in_all or self.document.pages

    def save(self, output: AnyPath | None = None, scoresheet: AnyPath | None = None) -> Printed:
        """Writes both files, or neither."""
        path = OUTPUT_FOLDER / self.file_name if output is None else Path(output)
        files, workbook = {path: self.document.pdf}, None
        if scoresheet is not None and self.scoresheet:
            workbook = Path(scoresheet)
            if workbook.suffix.lower() != ".xlsx" or workbook.absolute() == path.absolute():
                raise PrintablesError(Message("pack.not-xlsx"), file=str(workbook), option="scoresheet")
            files[workbook] = self.scoresheet()
        write_all_safely(files)
        written = PrintedFile(path, self.document.pages, self.document.items)
        return Printed(self.seed, (written,), self.warnings, self.summary, workbook)


def pdf_name(*parts: str | None) -> str:
    """A telling name, of those parts that are not empty."""
    return f"{safe_file_name(' '.join(filter(None, parts)))}.pdf"
