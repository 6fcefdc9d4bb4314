"""The few things that the book does to PDFs below the level of pages."""

import io
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from pypdf import PageObject, PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)

from printables.art.pdfium import PDFIUM_LOCK

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def pdf_value(value: object) -> Any:
    """A dict, list, number or name as pypdf wants it. Text that is no name must come as TextStringObject."""
    if isinstance(value, PdfObject):
        return value
    if isinstance(value, dict):
        return DictionaryObject({NameObject(f"/{key}"): pdf_value(item) for key, item in value.items()})
    if isinstance(value, list | tuple):
        return ArrayObject(map(pdf_value, value))
    if isinstance(value, bool):
        return BooleanObject(value)
    if isinstance(value, int):
        return NumberObject(value)
    return FloatObject(value) if isinstance(value, float) else NameObject(f"/{value}")


def pdf_text(text: str) -> TextStringObject:
    return TextStringObject(text)


def put(dictionary: Any, **entries: object) -> None:
    dictionary.update(pdf_value(entries))


def add_stream(writer: PdfWriter, data: bytes, **entries: object) -> IndirectObject:
    stream = DecodedStreamObject()
    stream.set_data(data)
    put(stream, **entries)
    # pypdf has no public way to make an object indirect.
    return writer._add_object(stream.flate_encode())


def content_of(page: PageObject) -> bytes:
    """Unparsed: pypdf takes seconds to parse a book's art."""
    contents: Any = page["/Contents"]
    return b"\n".join(
        part.get_object().get_data() for part in (contents if isinstance(contents, list) else [contents])
    )


def as_form(
    writer: PdfWriter, page: PageObject, clip: Sequence[float], matrix: Sequence[float]
) -> IndirectObject:
    """A page of another file, as something that the writer's pages can draw."""
    entries = {"Type": "XObject", "Subtype": "Form", "BBox": clip, "Matrix": matrix}
    contents: Any = page["/Contents"]
    resources = page.raw_get("/Resources").clone(writer)
    if isinstance(contents, list):
        return add_stream(writer, content_of(page), Resources=resources, **entries)
    # A single stream is taken over as it is packed.
    form = contents.clone(writer, force_duplicate=True)
    put(form, Resources=resources, **entries)
    return writer._add_object(form)


def as_bytes(writer: PdfWriter) -> bytes:
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def rendered_pages(pdf: bytes, longest_side: int) -> Iterator["NDArray[np.uint8]"]:
    """Each page as rows of RGB pixels."""
    import pypdfium2

    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        images = [
            page.render(scale=longest_side / max(page.get_size()), rev_byteorder=True).to_numpy().copy()
            for page in document
        ]
    return iter(images)
