"""What a job that makes a PDF gives back: first a draft in memory, then the files that were written."""

from dataclasses import dataclass
from pathlib import Path

from printables.files.writing import write_safely
from printables.jobs.options import AnyPath
from printables.sheets.document import Document
from printables.sheets.manifest import Item

OUTPUT_FOLDER = Path("output")
MANIFEST_FORMAT = 1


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

    def save(self, output: AnyPath | None = None) -> Printed:
        path = OUTPUT_FOLDER / self.file_name if output is None else Path(output)
        write_safely(path, self.document.pdf)
        return Printed(
            self.seed, (PrintedFile(path, self.document.pages, self.document.items),), self.warnings
        )
