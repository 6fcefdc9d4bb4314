"""PDFium is not thread-safe, so all that use it hold this one lock."""

import threading

PDFIUM_LOCK = threading.RLock()
